# 棋盘问题：枚举每个可以放的格子
def back(start, chosen):
    if len(chosen) == k:
        return 1
    res = 0
    for i in range(start, len(tiles)):
        r, c = tiles[i]
        if all(r != a or c != b for a, b in chosen):  # 不同行不同列
            chosen.append((r, c))
            res += back(i + 1, chosen)
            chosen.pop()
    return res

while True:
    n, k = map(int, input().split())
    if n < 0:
        break
    tiles = []
    for r in range(n):
        line = input()
        tiles += [(r, c) for c in range(n) if line[c] == '#']
    print(back(0, []))
