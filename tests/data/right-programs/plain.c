#include <stdio.h>
#include <string.h>

int n, k;
char board[8][9];
int used[8];

long long dfs(int row, int placed) {
    if (placed == k) return 1;
    if (row == n) return 0;
    long long ways = 0;
    for (int col = 0; col < n; col++) {
        if (board[row][col] == '#' && !used[col]) {
            used[col] = 1;
            ways += dfs(row + 1, placed + 1);
            used[col] = 0;
        }
    }
    ways += dfs(row + 1, placed);
    return ways;
}

int main(void) {
    while (scanf("%d %d", &n, &k) == 2 && n != -1) {
        for (int row = 0; row < n; row++) scanf("%s", board[row]);
        memset(used, 0, sizeof used);
        printf("%lld\n", dfs(0, 0));
    }
    return 0;
}
