def f(c, left):
    if left == 0:
        return 1
    if c < 0:
        return 0
    t = f(c - 1, left)
    for r in range(n):
        if g[r][c] == '#' and r not in rows:
            rows.add(r)
            t += f(c - 1, left - 1)
            rows.discard(r)
    return t

while True:
    n, k = map(int, input().split())
    if n == -1:
        break
    g = [input() for _ in range(n)]
    rows = set()
    print(f(n - 1, k))
