class Board:
    def __init__(self, n, rows):
        self.n = n
        self.rows = rows
        self.col = [0] * n

    def ways(self, r, k):
        if k == 0:
            return 1
        if r >= self.n:
            return 0
        t = self.ways(r + 1, k)
        for c in range(self.n - 1):
            if self.rows[r][c] == '#' and self.col[c] == 0:
                self.col[c] = 1
                t += self.ways(r + 1, k - 1)
                self.col[c] = 0
        return t

while True:
    n, k = map(int, input().split())
    if n == -1:
        break
    print(Board(n, [input() for _ in range(n)]).ways(0, k))
