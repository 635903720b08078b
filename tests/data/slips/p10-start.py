def dfs(r, d):
    if d == k:
        return 1
    if r == n:
        return 0
    out = 0
    for c in range(n):
        if m[r][c] == '#' and not seen[c]:
            seen[c] = True
            out += dfs(r + 1, d + 1)
            seen[c] = False
    return out + dfs(r + 1, d)

while True:
    n, k = map(int, input().split())
    if n == -1:
        break
    m = [input() for _ in range(n)]
    seen = [False] * 8
    print(dfs(1, 0))
