#include <stdio.h>
#include <string.h>
#define N 10
char a[N][N];
int vis[N], n, k, way;
void search(int line, int num)
{
    int j;
    if (num == k) { way++; return; }
    if (line >= n) return;
    for (j = 0; j < n; j++) {
        if (a[line][j] == '#' && !vis[j]) {
            vis[j] = 1;
            search(line + 1, ++num);
            vis[j] = 0;
        }
    }
    search(line + 1, num);
}
int main()
{
    int i;
    while (1) {
        scanf("%d%d", &n, &k);
        if (n == -1) break;
        memset(vis, 0, sizeof(vis));
        for (i = 0; i < n; i++) scanf("%s", a[i]);
        way = 0;
        search(0, 0);
        printf("%d\n", way);
    }
    return 0;
}
