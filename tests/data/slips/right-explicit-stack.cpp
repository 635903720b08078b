#include <iostream>
#include <stack>
#include <string>
using namespace std;
struct S { int r, m, c; };
int main() {
    int n, k;
    while (cin >> n >> k && n > 0) {
        string b[8];
        for (int i = 0; i < n; i++) cin >> b[i];
        stack<S> st;
        S first = {0, 0, 0};
        st.push(first);
        int ans = 0;
        while (!st.empty()) {
            S u = st.top(); st.pop();
            if (u.c == k) { ans++; continue; }
            if (u.c + n - u.r < k) continue;
            S pass = {u.r + 1, u.m, u.c};
            st.push(pass);
            for (int j = 0; j < n; j++)
                if (b[u.r][j] == '#' && !(u.m >> j & 1)) {
                    S w = {u.r + 1, u.m | 1 << j, u.c + 1};
                    st.push(w);
                }
        }
        cout << ans << endl;
    }
}
