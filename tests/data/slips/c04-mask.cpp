#include <iostream>
#include <string>
using namespace std;
int n, k;
string b[8];
int f(int row, int mask, int rem) {
    if (rem == 0) return 1;
    if (row == n) return 0;
    int res = f(row + 1, mask, rem);
    for (int c = 0; c < n; ++c)
        if (b[row][c] == '#' && !(mask >> c & 1))
            res += f(row + 1, 1 << c, rem - 1);
    return res;
}
int main() {
    while (cin >> n >> k, n > 0) {
        for (int i = 0; i < n; ++i) cin >> b[i];
        cout << f(0, 0, k) << '\n';
    }
    return 0;
}
