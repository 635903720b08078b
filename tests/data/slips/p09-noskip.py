import sys
input = sys.stdin.readline
def f(r, k, used):
    if k == 0:
        return 1
    if r == n:
        return 0
    s = 0
    for c in opts[r]:
        if c not in used:
            s += f(r + 1, k - 1, used + [c])
    return s

while True:
    n, k = map(int, input().split())
    if n == -1:
        break
    opts = [[c for c, ch in enumerate(input()) if ch == '#'] for _ in range(n)]
    print(f(0, k, []))
