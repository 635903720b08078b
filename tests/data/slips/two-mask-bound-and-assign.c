#include <stdio.h>
int n, k;
int line[8];
int f(int r, int mask, int left)
{
    int s, b;
    if (!left) return 1;
    if (r == n - 1) return 0;
    s = f(r + 1, mask, left);
    for (b = 0; b < n; b++)
        if ((line[r] >> b & 1) && !(mask >> b & 1))
            s += f(r + 1, mask | 1 << b, left - 1);
    return s;
}
int main()
{
    char buf[16];
    int i, j;
    for (;;)
    {
        if (scanf("%d %d", &n, &k) != 2 || n == -1) break;
        for (i = 0; i < n; i++)
        {
            scanf("%s", buf);
            line[i] = 0;
            for (j = 0; j < n; j++)
                if (buf[j] == '#') line[i] = 1 << j;
        }
        printf("%d\n", f(0, 0, k));
    }
    return 0;
}
