def dfs(r, left):
    global ans
    if left == 0:
        ans += 1
        return
    if r == n:
        return
    for c in range(n):
        if g[r][c] == '#' and not used[c]:
            used[c] = True
            dfs(r + 1, left - 1)
            used[c] = False
        dfs(r + 1, left)

while True:
    n, k = map(int, input().split())
    if n == -1:
        break
    g = [input() for _ in range(n)]
    used = [False] * n
    ans = 0
    dfs(0, k)
    print(ans)
