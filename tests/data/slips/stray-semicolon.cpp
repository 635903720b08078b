#include <cstdio>
using namespace std;

int px[70], py[70], tot;
bool hx[10], hy[10];
int n, k, ans;

// 对每个可放的位置: 选或不选
void dfs(int id, int sel)
{
    if (sel == k)
    {
        ans++;
        return;
    }
    if (id == tot) return;
    if (!hx[px[id]] && !hy[py[id]]);
    {
        hx[px[id]] = hy[py[id]] = true;
        dfs(id + 1, sel + 1);
        hx[px[id]] = hy[py[id]] = false;
    }
    dfs(id + 1, sel);
}

int main()
{
    char s[12];
    while (scanf("%d%d", &n, &k) == 2 && n != -1)
    {
        tot = ans = 0;
        for (int i = 0; i < n; i++)
        {
            scanf("%s", s);
            for (int j = 0; j < n; j++)
                if (s[j] == '#')
                {
                    px[tot] = i;
                    py[tot++] = j;
                }
        }
        dfs(0, 0);
        printf("%d\n", ans);
    }
    return 0;
}
