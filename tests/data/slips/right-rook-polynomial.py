import sys


def rooks(tiles, k, memo):
    if k == 0:
        return 1
    if len(tiles) < k:
        return 0
    if (tiles, k) not in memo:
        r, c = tiles[0]
        rest = tuple(t for t in tiles if t[0] != r and t[1] != c)
        memo[tiles, k] = rooks(tiles[1:], k, memo) + rooks(rest, k - 1, memo)
    return memo[tiles, k]


words = iter(sys.stdin.read().split())
for n in map(int, words):
    k = int(next(words))
    if n == -1:
        break
    tiles = tuple((i, j) for i in range(n) for j, ch in enumerate(next(words)) if ch == '#')
    print(rooks(tiles, k, {}))
