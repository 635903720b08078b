while True:
    n, k = [int(x) for x in input().split()]
    if n == -1 and k == -1:
        break
    states = {0: 1}
    for r in range(n):
        s = input().strip()
        nxt = {}
        for m, w in states.items():
            for c in range(n):
                if s[c] == '#' and not m & (1 << c):
                    t = m | (1 << c)
                    nxt[t] = nxt.get(t, 0) + w
        states = nxt
    ans = 0
    for m in states:
        if bin(m).count('1') == k:
            ans += states[m]
    print(ans)
