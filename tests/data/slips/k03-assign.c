#include <stdio.h>
int n, k;
int ok[9][9], used[9];
int count(int r, int left)
{
    int i, j, s = 0;
    if (!left) return 1;
    for (i = r; i <= n; i++)
        for (j = 1; j <= n; j++)
            if (ok[i][j] && !used[j]) {
                used[j] = 1;
                s = count(i + 1, left - 1);
                used[j] = 0;
            }
    return s;
}
int main()
{
    int i, j;
    char ch;
    while (scanf("%d %d", &n, &k) == 2 && n > 0) {
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++) {
                scanf(" %c", &ch);
                ok[i][j] = ch == '#';
            }
        printf("%d\n", count(1, k));
    }
    return 0;
}
