import sys
def count(board, start, k, cols):
    if k == 0:
        return 1
    total = 0
    for r in range(start, len(board)):
        for c, ch in enumerate(board[r]):
            if ch == '#' and c not in cols:
                total += count(board, r, k - 1, cols | {c})
    return total

data = sys.stdin.read().split()
p = 0
while data[p] != '-1':
    n, k = int(data[p]), int(data[p + 1])
    board = data[p + 2:p + 2 + n]
    p += 2 + n
    print(count(board, 0, k, set()))
