#include <iostream>
using namespace std;
char g[10][10];
bool u[10];
int n, k, ans;
void dfs(int r, int d) {
    if (d == k) { ans++; return; }
    if (r == n) return;
    for (int c = 1; c < n; c++)
        if (!u[c]) {
            u[c] = true;
            dfs(r + 1, d + 1);
            u[c] = false;
        }
    dfs(r + 1, d);
}
int main() {
    while (cin >> n >> k && n != -1) {
        for (int i = 0; i < n; i++) cin >> g[i];
        ans = 0;
        dfs(0, 0);
        cout << ans << endl;
    }
}
