#include <iostream>
using namespace std;
char a[12][12];
int used[12], n, k, sum;
void dfs(int x, int num) {
    if (num == k) {
        sum++;
        return;
    }
    if (x >= n) return;
    for (int y = 1; y <= n; y++) {
        if (a[x][y] == '#' && !used[y]) {
            used[y] = 1;
            dfs(x + 1, num + 1);
            used[y] = 0;
        }
    }
    dfs(x + 1, num);
}
int main() {
    while (cin >> n >> k) {
        if (n == -1 && k == -1) break;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                cin >> a[i][j];
        sum = 0;
        dfs(1, 0);
        cout << sum << endl;
    }
}
