#include <iostream>
#include <string>
using namespace std;
int n, k, row[8];
int f(int r, int used, int left) {
    if (!left) return 1;
    if (n - r < left) return 0;
    int s = f(r + 1, used, left);
    for (int m = row[r] & ~used; m; m &= m - 1)
        s += f(r + 1, used | (m & -m), left - 1);
    return s;
}
int main() {
    while (cin >> n >> k && n != -1) {
        for (int i = 0; i < n; i++) {
            string s; cin >> s;
            row[i] = 0;
            for (char ch : s) row[i] = row[i] * 2 + (ch == '#');
        }
        cout << f(0, 0, k) << endl;
    }
}
