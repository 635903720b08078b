#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main()
{
    int n, k;
    while (cin >> n >> k && n > 0)
    {
        int M = 1 << n;
        vector<int> f(M, 0);
        f[0] = 1;
        for (int i = 0; i < n; i++)
        {
            string row;
            cin >> row;
            // 滚动数组
            for (int S = 0; S < M; S++)
            {
                for (int j = 0; j < n; j++)
                {
                    if (row[j] == '#' && (S & (1 << j)))
                        f[S] += f[S ^ (1 << j)];
                }
            }
        }
        int tot = 0;
        for (int S = 0; S < M; S++)
            if (__builtin_popcount(S) == k)
                tot += f[S];
        cout << tot << endl;
    }
    return 0;
}
