def put(i, m):
    global total
    if m == k:
        total += 1
        return
    for x in range(i, n + 1):
        for y in range(1, n + 1):
            if a[x][y] == '#' and free[y]:
                free[y] == False
                put(x + 1, m + 1)
                free[y] = True

n, k = map(int, input().split())
while n != -1:
    a = ['']
    for _ in range(n):
        a.append(' ' + input())
    free = [True] * (n + 1)
    total = 0
    put(1, 0)
    print(total)
    n, k = map(int, input().split())
