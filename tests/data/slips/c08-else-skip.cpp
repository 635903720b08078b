#include <cstdio>
#include <cstring>
char s[10][10];
bool v[10];
int n, k, cnt, ans;
void dfs(int r) {
    if (cnt == k) { ++ans; return; }
    if (r == n) return;
    for (int c = 0; c < n; ++c) {
        if (s[r][c] != '#' || v[c]) break;
        v[c] = 1; ++cnt;
        dfs(r + 1);
        v[c] = 0; --cnt;
    }
    dfs(r + 1);
}
int main() {
    while (~scanf("%d %d", &n, &k) && n != -1) {
        for (int i = 0; i < n; ++i) scanf("%s", s[i]);
        ans = cnt = 0;
        dfs(0);
        printf("%d\n", ans);
    }
}
