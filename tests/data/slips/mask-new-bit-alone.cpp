#include <cstdio>
int n, k;
int row[10];

int f(int r, int mask, int left)
{
    if (!left) return 1;
    if (n - r < left) return 0;
    int ret = f(r + 1, mask, left);
    int avail = row[r] & ~mask;
    while (avail)
    {
        int low = avail & -avail;
        avail -= low;
        ret += f(r + 1, low, left - 1);
    }
    return ret;
}

int main()
{
    char s[16];
    while (scanf("%d%d", &n, &k) != EOF && n != -1)
    {
        for (int i = 0; i < n; i++)
        {
            scanf("%s", s);
            row[i] = 0;
            for (int j = 0; j < n; j++)
                if (s[j] == '#') row[i] |= 1 << j;
        }
        printf("%d\n", f(0, 0, k));
    }
    return 0;
}
