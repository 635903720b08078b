// 记忆化搜索
#include <cstdio>
#include <cstring>
using namespace std;

int n, k;
char pic[10][10];
int memo[10][260];

int dp(int row, int state, int cnt) {
    if (cnt == k) return 1;
    if (row == n) return 0;
    int &ref = memo[row][state];
    if (ref != -1) return ref;
    ref = dp(row + 1, state, cnt);
    for (int i = 0; i < n; i++) {
        if (pic[row][i] == '.') continue;
        if (state & (1 << i)) continue;
        ref += dp(row + 1, state | (1 << i), cnt + 1);
    }
    return ref;
}

int main() {
    while (scanf("%d%d", &n, &k) != EOF && n != -1) {
        for (int i = 0; i < n; i++)
            scanf("%s", pic[i]);
        memset(memo, 0, sizeof(memo));
        printf("%d\n", dp(0, 0, 0));
    }
    return 0;
}
