#include <stdio.h>
#include <string.h>

static long f[2][256];
static int ones[256];

int main(void)
{
    int n, k, i, j, m, cur;
    char buf[20];
    long total;

    for (m = 1; m < 256; m++)
        ones[m] = ones[m >> 1] + (m & 1);

    while (scanf("%d %d", &n, &k) == 2 && n > 0) {
        int all = (1 << n) - 1;
        memset(f, 0, sizeof f);
        cur = 0;
        f[cur][0] = 1;
        for (i = 0; i < n; i++) {
            scanf("%s", buf);
            cur ^= 1;
            for (m = 0; m <= all; m++) {
                f[cur][m] = f[cur ^ 1][m];
                for (j = 0; j < n; j++)
                    if (buf[j] == '#' && (m & (1 << j)))
                        f[cur][m] += f[cur ^ 1][m - (1 << j)];
            }
        }
        total = 0;
        for (m = 0; m < all; m++)
            if (ones[m] == k)
                total += f[cur][m];
        printf("%ld\n", total);
    }
    return 0;
}
