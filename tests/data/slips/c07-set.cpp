#include <iostream>
#include <set>
#include <vector>
#include <string>
using namespace std;
int count_ways(const vector<string>& g, int r, int k, set<int>& cols) {
    if ((int)cols.size() == k) return 1;
    if (r == (int)g.size()) return 0;
    int total = count_ways(g, r + 1, k, cols);
    for (int c = 0; c < (int)g.size(); c++) {
        if (g[c][r] == '.' || cols.count(r)) continue;
        cols.insert(c);
        total += count_ways(g, r + 1, k, cols);
        cols.erase(c);
    }
    return total;
}
int main() {
    int n, k;
    while (cin >> n >> k && n != -1) {
        vector<string> g(n);
        for (auto& s : g) cin >> s;
        set<int> cols;
        cout << count_ways(g, 0, k, cols) << endl;
    }
}
