#include <iostream>
#include <vector>
#include <string>
using namespace std;
struct P { int r, c; };
vector<P> cells;
int n, k, ways;
bool ru[10], cu[10];
void rec(int i, int d) {
    if (d == k) { ways++; return; }
    if (i == (int)cells.size()) return;
    P p = cells[i];
    if (!ru[p.r] && !cu[p.c]) {
        ru[p.r] = true; cu[p.c] = true;
        rec(i + 1, d + 1);
        ru[p.r] = false; cu[p.c] = false;
    }
    rec(i + 1, d);
}
int main() {
    while (cin >> n >> k && n != -1) {
        ways = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                char ch; cin >> ch;
                if (ch == '#') cells.push_back({i, j});
            }
        rec(0, 0);
        cout << ways << endl;
    }
}
