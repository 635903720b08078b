import sys


def main():
    data = sys.stdin.read().split()
    p = 0
    while True:
        n, k = int(data[p]), int(data[p + 1])
        p += 2
        if n == -1:
            break
        rows = data[p:p + n]
        p += n
        dp = [0] * (1 << n)
        dp[0] = 1
        for line in rows:
            new = dp
            for mask in range(1 << n):
                for c, ch in enumerate(line):
                    if ch == '#' and not mask >> c & 1:
                        new[mask | 1 << c] += dp[mask]
            dp = new
        print(sum(v for m, v in enumerate(dp) if bin(m).count('1') == k))


main()
