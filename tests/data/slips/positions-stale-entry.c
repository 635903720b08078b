#include <stdio.h>
char qp[9][9];
int pos[9];
int n, k, tot;
int check(int m, int c)
{
    int i;
    for (i = 0; i <= m; i++)
        if (pos[i] == c)
            return 0;
    return 1;
}
void work(int last, int m)
{
    int i, j;
    if (m == k) {
        tot++;
        return;
    }
    for (i = last + 1; i < n; i++)
        for (j = 0; j < n; j++)
            if (qp[i][j] == '#' && check(m, j)) {
                pos[m] = j;
                work(i, m + 1);
            }
}
int main(void)
{
    int i;
    while (scanf("%d%d", &n, &k) == 2 && n != -1) {
        for (i = 0; i < n; i++)
            scanf("%s", qp[i]);
        tot = 0;
        work(-1, 0);
        printf("%d\n", tot);
    }
    return 0;
}
