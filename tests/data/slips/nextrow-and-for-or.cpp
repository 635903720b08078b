#include <iostream>
#include <string>
using namespace std;
string board[9];
int used[9];
int n, k;
long long total;
void place(int from, int rest) {
    if (rest == 0) { total++; return; }
    for (int i = from; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (board[i][j] != '#' && used[j]) continue;
            used[j] = 1;
            place(i + 1, rest - 1);
            used[j] = 0;
        }
    }
}
int main() {
    while (cin >> n >> k && n != -1) {
        for (int i = 0; i < n; i++) cin >> board[i];
        total = 0;
        place(0, k);
        cout << total << endl;
    }
    return 0;
}
