#include <iostream>
#include <cstring>
using namespace std;
char mp[10][10];
bool vis[10];
int n, k, ans;
void dfs(int r, int cnt) {
    if (cnt == k) { ans++; return; }
    if (r >= n) return;
    for (int j = 0; j < n; j++) {
        if (mp[r][j] == '#' && !vis[j]) {
            vis[j] = true;
            dfs(r + 1, cnt + 1);
            vis[r] = false;
        }
    }
    dfs(r + 1, cnt);
}
int main() {
    while (cin >> n >> k && n != -1) {
        for (int i = 0; i < n; i++) cin >> mp[i];
        memset(vis, 0, sizeof vis);
        ans = 0;
        dfs(0, 0);
        cout << ans << endl;
    }
}
