#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n, k;
vector<string> board;
vector<bool> used;

long long dfs(int row, int placed) {
    if (placed == k) return 1;
    if (row == n) return 0;
    long long ways;
    for (int c = 0; c < n; c++) {
        if (board[row][c] == '#' && !used[c]) {
            used[c] = true;
            ways += dfs(row + 1, placed + 1);
            used[c] = false;
        }
    }
    ways += dfs(row + 1, placed);
    return ways;
}

int main() {
    while (cin >> n >> k && n != -1) {
        board.assign(n, "");
        used.assign(n, false);
        for (auto &row : board) cin >> row;
        cout << dfs(0, 0) << "\n";
    }
}
