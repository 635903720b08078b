def go(s, left):
    if left == 0:
        return 1
    t = 0
    for r in range(s, n):
        for c in range(n):
            if b[r][c] == '#' and not used[c]:
                used[c] = True
                t += go(s + 1, left - 1)
                used[r] = False
    return t

while True:
    n, k = map(int, input().split())
    if n == -1:
        break
    b = [input() for _ in range(n)]
    used = [False] * n
    print(go(0, k))
