#include <bits/stdc++.h>
using namespace std;
vector<pair<int,int>> t;
bool R[8], C[8];
int n, k;
long long solve(int from, int placed) {
    if (placed == k) return 1;
    long long s = 0;
    for (int i = from; i < (int)t.size(); i++) {
        int x = t[i].first, y = t[i].second;
        if (R[x] && C[y]) continue;
        R[x] = C[y] = true;
        s += solve(i + 1, placed + 1);
        R[x] = C[y] = false;
    }
    return s;
}
int main() {
    while (cin >> n >> k) {
        if (n == -1) break;
        t.clear();
        for (int i = 0; i < n; i++) {
            string s; cin >> s;
            for (int j = 0; j < n; j++) if (s[j] == '#') t.push_back({i, j});
        }
        cout << solve(0, 0) << "\n";
    }
}
