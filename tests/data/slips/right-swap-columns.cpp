#include <iostream>
#include <algorithm>
using namespace std;
char g[9][9];
int p[8] = {0, 1, 2, 3, 4, 5, 6, 7};
int n, k, all, before;
void rec(int r, int d) {
    if (d == k) { all++; return; }
    for (int i = r; i < n; i++)
        for (int j = d; j < n; j++) {
            swap(p[d], p[j]);
            if (g[i][p[d]] == '#') rec(i + 1, d + 1);
            swap(p[d], p[j]);
        }
}
int main() {
    while (cin >> n >> k && n != -1) {
        for (int i = 0; i < n; i++) cin >> g[i];
        before = all;
        rec(0, 0);
        cout << all - before << endl;
    }
}
