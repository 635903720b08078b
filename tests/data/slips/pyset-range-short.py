import sys


def solve(grid, start, left, cols):
    if left == 0:
        return 1
    total = 0
    for i in range(start, len(grid) - left):
        for j, ch in enumerate(grid[i]):
            if ch == '#' and j not in cols:
                cols.add(j)
                total += solve(grid, i + 1, left - 1, cols)
                cols.remove(j)
    return total


def main():
    data = sys.stdin.read().split()
    p = 0
    while data[p] != '-1':
        n = int(data[p])
        k = int(data[p + 1])
        grid = data[p + 2:p + 2 + n]
        p += n + 2
        print(solve(grid, 0, k, set()))


main()
