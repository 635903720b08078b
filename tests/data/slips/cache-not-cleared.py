from functools import lru_cache
import sys

readline = sys.stdin.readline


@lru_cache(maxsize=None)
def f(r, used, rest):
    if rest == 0:
        return 1
    if r >= n:
        return 0
    res = f(r + 1, used, rest)
    for c in range(n):
        if g[r][c] == "#" and used & (1 << c) == 0:
            res += f(r + 1, used | (1 << c), rest - 1)
    return res


while True:
    n, k = map(int, readline().split())
    if n < 0:
        break
    g = [readline().rstrip() for i in range(n)]
    print(f(0, 0, k))
