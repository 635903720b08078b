#include <stdio.h>
char g[10][10];
int u[10], n, k, ans;
void dfs(int r, int d) {
    int c;
    if (d == k) { ans++; return; }
    if (r == n - 1) return;
    for (c = 0; c < n; c++)
        if (g[r][c] == '#' && !u[c]) {
            u[c] = 1;
            dfs(r + 1, d + 1);
            u[c] = 0;
        }
    dfs(r + 1, d);
}
int main() {
    int i;
    while (scanf("%d%d", &n, &k) == 2 && n != -1) {
        for (i = 0; i < n; i++) scanf("%s", g[i]);
        dfs(0, 0);
        printf("%d\n", ans);
    }
    return 0;
}
