#include <cstdio>
#include <cstring>
char mp[10][10];
bool vis[10];
int n, k, ans;

void dfs(int row, int num)
{
    if (num == k)
    {
        ans++;
        return;
    }
    if (row >= n)
        return;
    for (int j = 0; j < n; j++)
    {
        if (mp[row][j] == '#' && !vis[j])
        {
            vis[j] = true;
            dfs(row + 1, num + 1);
            vis[j] = false;
        }
    }
    dfs(row + 1, num);
}

int main()
{
    while (scanf("%d%d", &n, &k) == 2)
    {
        if (n == -1 && k == -1)
            break;
        for (int i = 0; i < n; i++)
            scanf("%s", mp[i]);
        memset(vis, 0, sizeof(vis));
        dfs(0, 0);
        printf("%d\n", ans);
    }
    return 0;
}
