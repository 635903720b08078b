def dfs(row):
    if len(path) == k:
        found[0] += 1
        return
    for r in range(row, n):
        for c in range(n):
            if grid[r][c] == '#' and c not in path:
                path.append(c)
                dfs(r + 1)
                path.pop(0)

while True:
    n, k = [int(x) for x in input().split()]
    if n == -1 and k == -1:
        break
    grid = [list(input()) for i in range(n)]
    path = []
    found = [0]
    dfs(0)
    print(found[0])
