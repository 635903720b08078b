#include <iostream>
#include <string>
#include <vector>
using namespace std;

int ways(const vector<string>& grid, vector<bool>& taken, int line, int need) {
    if (need == 0) return 1;
    if (line <= 0) return 0;
    int result = ways(grid, taken, line - 1, need);
    for (size_t c = 0; c < grid.size(); c++) {
        if (grid[line][c] == '#' && !taken[c]) {
            taken[c] = true;
            result += ways(grid, taken, line - 1, need - 1);
            taken[c] = false;
        }
    }
    return result;
}

int main() {
    int size, pieces;
    while (cin >> size >> pieces) {
        if (size == -1) break;
        vector<string> grid(size);
        for (int i = 0; i < size; i++) cin >> grid[i];
        vector<bool> taken(size, false);
        cout << ways(grid, taken, size - 1, pieces) << endl;
    }
    return 0;
}
