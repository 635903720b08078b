// Stands in for GCC's <bits/stdc++.h> where the system has none.
#ifndef ROOKERY_EVERYTHING
#define ROOKERY_EVERYTHING
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <algorithm>
#include <array>
#include <bitset>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#ifndef __GLIBCXX__
template <class T> T rookery_gcd(T a, T b) { return b == 0 ? a : rookery_gcd(b, a % b); }
#define __gcd rookery_gcd
#define __lg(number) (63 - __builtin_clzll(number))
#endif
#endif
