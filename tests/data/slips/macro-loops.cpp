#include <iostream>
#include <cstring>
#define rep(i,a,b) for(int i=(a);i<(b);++i)
#define clr(x) memset(x,0,sizeof(x))
typedef long long ll;
using namespace std;
const int N = 10;
char s[N][N];
bool st[N];
int n, k;
ll ret;

void dfs(int u, int c) {
    if (c == k) { ret++; return; }
    rep(i, u, n) {
        rep(j, 0, n) {
            if (st[j] || s[i][j] != '#') continue;
            st[j] = true;
            dfs(i + 1, c + 1);
            st[i] = false;
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> n >> k && ~n) {
        clr(st);
        ret = 0;
        rep(i, 0, n) cin >> s[i];
        dfs(0, 0);
        cout << ret << '\n';
    }
    return 0;
}
