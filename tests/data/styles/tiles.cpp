#include <iostream>
#include <vector>
using namespace std;

struct Node { int x, y; };
vector<Node> v;
int rowUsed[10], colUsed[10];
int n, k;

int solve(int start, int depth)
{
    if (depth == k) return 1;
    int res = 0;
    for (int i = start; i < (int)v.size(); ++i)
    {
        int a = v[i].x, b = v[i].y;
        if (rowUsed[a] || colUsed[b])
            continue;
        rowUsed[a] = colUsed[b] = 1;
        res += solve(i + 1, depth + 1);
        rowUsed[a] = colUsed[b] = 0;
    }
    return res;
}

int main()
{
    while (cin >> n >> k)
    {
        if (n < 0) break;
        v.clear();
        for (int i = 0; i < n; ++i)
        {
            for (int j = 0; j < n; ++j)
            {
                char ch;
                cin >> ch;
                if (ch == '#')
                {
                    Node t;
                    t.x = i; t.y = j;
                    v.push_back(t);
                }
            }
        }
        cout << solve(0, 0) << "\n";
    }
    return 0;
}
