#include <stdio.h>
#include <string.h>
int dp[256];
int main() {
    int n, k, i, j, m;
    char s[16];
    while (scanf("%d%d", &n, &k) == 2 && n != -1) {
        int ans = 0;
        memset(dp, 0, sizeof dp);
        dp[0] = 1;
        for (i = 0; i < n; i++) {
            scanf("%s", s);
            for (m = (1 << n) - 1; m >= 0; m--)
                for (j = 0; j < n; j++)
                    if (s[j] == '#' && !(m >> j & 1)) dp[m | 1 << j] += dp[m];
        }
        for (m = 0; m < 1 << n; m++) {
            int b = 0;
            for (j = 0; j < n; j++) b += m >> j & 1;
            if (b == k) ans += dp[m];
        }
        printf("%d\n", ans);
    }
    return 0;
}
