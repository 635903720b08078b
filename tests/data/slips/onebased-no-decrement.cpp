#include <iostream>
#include <cstring>
using namespace std;
const int N = 9;
int chess[N][N];
int lie[N];
int n, k, way, now;
void DFS(int h)
{
	if (now == k) { way++; return; }
	if (h > n) return;
	for (int l = 1; l <= n; l++)
		if (chess[h][l] && lie[l] == 0)
		{
			lie[l] = 1;
			now++;
			DFS(h + 1);
			lie[l] = 0;
		}
	DFS(h + 1);
}
int main()
{
	char c;
	while (cin >> n >> k, n != -1)
	{
		memset(chess, 0, sizeof(chess));
		for (int i = 1; i <= n; i++)
			for (int j = 1; j <= n; j++)
			{
				cin >> c;
				if (c == '#') chess[i][j] = 1;
			}
		way = 0; now = 0;
		DFS(1);
		cout << way << endl;
	}
	return 0;
}
