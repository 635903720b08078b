#include <cstdio>
#include <cstring>
int f[10][256];
char s[10][10];
int bits(int x) {
    int c = 0;
    while (x) { c += x & 1; x >>= 1; }
    return c;
}
int main() {
    int n, k;
    while (scanf("%d%d", &n, &k) != EOF && n != -1) {
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        memset(f, 0, sizeof f);
        f[0][0] = 1;
        for (int i = 0; i < n; i++)
            for (int st = 0; st < (1 << n); st++) {
                f[i + 1][st] += f[i][st];
                for (int j = 0; j < n; j++)
                    if (s[i][j] == '#' && (st & (1 << j)) == 0)
                        f[i + 1][st | (1 << j)] += f[i][st];
            }
        int ans = 0;
        for (int st = 0; st < (1 << n) - 1; st++)
            if (bits(st) == k) ans += f[n][st];
        printf("%d\n", ans);
    }
    return 0;
}
