class Chess:
    def __init__(self, n, k):
        self.n = n
        self.k = k
        self.free = [[0] * n] * n
        self.path = []
        self.count = 0

    def read(self):
        for i in range(self.n):
            s = input()
            for j in range(self.n):
                if s[j] == '#':
                    self.free[i][j] = 1

    def search(self, i):
        if len(self.path) == self.k:
            self.count += 1
            return
        if self.n - i < self.k - len(self.path):
            return
        for j in range(self.n):
            if self.free[i][j] and j not in self.path:
                self.path.append(j)
                self.search(i + 1)
                self.path.pop()
        self.search(i + 1)


if __name__ == '__main__':
    while True:
        a, b = map(int, input().split())
        if a == -1:
            break
        game = Chess(a, b)
        game.read()
        game.search(0)
        print(game.count)
