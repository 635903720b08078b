#include <iostream>
using namespace std;
int n, k, res;
char board[8][9];
int pos[8];
bool ok(int r, int c) {
    for (int i = 1; i < r; i++)
        if (pos[i] == c) return false;
    return board[r][c] == '#';
}
void place(int r, int m) {
    if (r == n) {
        if (m == k) res++;
        return;
    }
    for (int c = 0; c < n; c++)
        if (ok(r, c)) {
            pos[r] = c;
            place(r + 1, m + 1);
        }
    pos[r] = -1;
    place(r + 1, m);
}
int main() {
    while (cin >> n >> k && n != -1) {
        for (int i = 0; i < n; i++) cin >> board[i];
        res = 0;
        place(0, 0);
        cout << res << endl;
    }
}
