#include <stdio.h>
char g[10][10];
int c[10], n, k, t, j;
void dfs(int r, int m)
{
    if (m == k) { t++; return; }
    if (r == n) return;
    for (j = 0; j < n; j++)
        if (g[r][j] == '#' && !c[j]) {
            c[j] = 1;
            dfs(r + 1, m + 1);
            c[j] = 0;
        }
    dfs(r + 1, m);
}
int main()
{
    int i;
    while (scanf("%d%d", &n, &k), n != -1) {
        for (i = 0; i < n; i++) { scanf("%s", g[i]); c[i] = 0; }
        t = 0;
        dfs(0, 0);
        printf("%d\n", t);
    }
    return 0;
}
