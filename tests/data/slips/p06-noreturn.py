def main():
    while True:
        n, k = map(int, input().split())
        if n == -1:
            return
        b = [input() for _ in range(n)]
        taken = set()
        cnt = 0
        def rec(r):
            nonlocal cnt
            if len(taken) == k:
                cnt += 1
            if r == n:
                return
            for c in range(n):
                if b[r][c] == '#' and c not in taken:
                    taken.add(c)
                    rec(r + 1)
                    taken.remove(c)
            rec(r + 1)
        rec(0)
        print(cnt)
main()
