#include <stdio.h>
#include <iostream>
using namespace std;

int n, k;
char pic[11][11];
int usedc[11];

int dfs(int x, int y)
{
	if (y >= k) return 1;
	int s = 0;
	for (int i = x; i < n; i++)
		for (int j = 0; j < n; j++)
			if (!usedc[j] && pic[i][j] == '#')
			{
				usedc[j] = 1;
				s += dfs(i + 1, y + 1);
				usedc[j] = 0;
			}
	return s;
}

int main()
{
	int i, n, k;
	while (scanf("%d %d", &n, &k) != EOF)
	{
		if (n == -1 && k == -1) return 0;
		for (i = 0; i < n; i++) scanf("%s", pic[i]);
		printf("%d\n", dfs(0, 0));
	}
	return 0;
}
