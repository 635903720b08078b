#include <stdio.h>
char map[10][10];
int book[10], n, k, ans;
void dfs(int row, int step)
{
    int i;
    if (row >= n) return;
    if (step == k) { ans++; return; }
    for (i = 0; i < n; i++) {
        if (map[row][i] == '#' && book[i] == 0) {
            book[i] = 1;
            dfs(row + 1, step + 1);
            book[i] = 0;
        }
    }
    dfs(row + 1, step);
}
int main(void)
{
    int i;
    while (scanf("%d %d", &n, &k) != EOF && n != -1) {
        for (i = 0; i < n; i++) scanf("%s", map[i]);
        ans = 0;
        dfs(0, 0);
        printf("%d\n", ans);
    }
    return 0;
}
