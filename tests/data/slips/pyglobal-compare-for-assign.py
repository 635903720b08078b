def dfs(row, placed):
    global count
    if placed == k:
        count += 1
        return
    if row == n:
        return
    for col in range(n):
        if board[row][col] == '#' and not used[col]:
            used[col] = True
            dfs(row + 1, placed + 1)
            used[col] == False
    dfs(row + 1, placed)


while True:
    n, k = map(int, input().split())
    if n == -1:
        break
    board = [input().strip() for _ in range(n)]
    used = [False] * n
    count = 0
    dfs(0, 0)
    print(count)
