def solve(n, k, rows):
    def go(i, mask, placed):
        if placed == k:
            return 1
        if i == n:
            return 0
        ways = go(i + 1, mask, placed)
        for j in range(n):
            if rows[i][j] == "#" and not mask & j:
                ways += go(i + 1, mask | (1 << j), placed + 1)
        return ways
    return go(0, 0, 0)

while True:
    n, k = map(int, input().split())
    if (n, k) == (-1, -1):
        break
    print(solve(n, k, [input().strip() for _ in range(n)]))
