#include <stdio.h>
int main(void)
{
    int n, k, i, j, m;
    char s[20];
    while (scanf("%d%d", &n, &k) == 2 && n > 0) {
        long d[256] = {1}, by[65] = {0};
        for (i = 0; i < n; i++) {
            scanf("%s", s);
            for (m = 255; m; m--)
                for (j = 0; s[j]; j++)
                    if (s[j] == '#' && m >> j & 1) d[m] += d[m ^ 1 << j];
        }
        for (m = 0; m < 256; m++) {
            for (i = 0, j = m; j; j &= j - 1) i++;
            by[i] += d[m];
        }
        printf("%ld\n", by[k]);
    }
    return 0;
}
