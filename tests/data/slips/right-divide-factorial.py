from functools import lru_cache
from math import factorial

while True:
    n, k = map(int, input().split())
    if n < 0:
        break
    b = [input().strip() for _ in range(n)]
    cells = [(1 << i) | (256 << j) for i in range(n) for j in range(n) if b[i][j] == '#']

    @lru_cache(None)
    def ordered(busy, left):
        if left == 0:
            return 1
        return sum(ordered(busy | c, left - 1) for c in cells if not busy & c)

    print(ordered(0, k) // factorial(k))
