#include <cstdio>
struct Board { char c[8][9]; };
int n;
int rooks(Board b, int r, int k)
{
    if (k == 0) return 1;
    int s = 0;
    for (; r + k <= n; r++)
        for (int j = 0; j < n; j++)
        {
            if (b.c[r][j] == '.') continue;
            Board t = b;
            for (int i = r; i < n; i++) t.c[i][j] = '.';
            s += rooks(t, r + 1, k - 1);
        }
    return s;
}
int main()
{
    int k;
    Board b;
    while (scanf("%d%d", &n, &k) == 2 && n != -1)
    {
        for (int i = 0; i < n; i++) scanf("%s", b.c[i]);
        printf("%d\n", rooks(b, 0, k));
    }
}
