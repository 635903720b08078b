#include <iostream>
#include <string>
#include <vector>
using namespace std;
class Solver {
public:
    int n, k, ans;
    vector<string> g;
    vector<bool> used;
    void dfs(int r, int need) {
        if (need == 0) { ans++; return; }
        if (n - r <= need) return;
        dfs(r + 1, need);
        for (int c = 0; c < n; c++) {
            if (used[c] || g[r][c] == '.') continue;
            used[c] = true;
            dfs(r + 1, need - 1);
            used[c] = false;
        }
    }
};
int main() {
    Solver s;
    while (cin >> s.n >> s.k && s.n != -1) {
        s.g.assign(s.n, "");
        s.used.assign(s.n, false);
        for (int i = 0; i < s.n; i++) cin >> s.g[i];
        s.ans = 0;
        s.dfs(0, s.k);
        cout << s.ans << endl;
    }
}
