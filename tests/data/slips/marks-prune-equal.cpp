#include <cstdio>
char a[12][12];
int n, k, cnt;
bool ok(int r, int c) {
  if (a[r][c] != '#') return false;
  for (int i = 0; i < r; i++)
    if (a[i][c] == 'Q') return false;
  return true;
}
void search(int r, int put) {
  if (put == k) {
    ++cnt;
    return;
  }
  if (n - r <= k - put) return;
  search(r + 1, put);
  for (int c = 0; c < n; c++)
    if (ok(r, c)) {
      a[r][c] = 'Q';
      search(r + 1, put + 1);
      a[r][c] = '#';
    }
}
int main() {
  while (~scanf("%d %d", &n, &k) && n > 0) {
    cnt = 0;
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    search(0, 0);
    printf("%d\n", cnt);
  }
  return 0;
}
