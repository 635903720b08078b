"""Times a peer on the grid of # and . that is on standard input.

`peers.py sage` or `peers.py flint` prints the median milliseconds, then the answer.
"""

import ctypes
import importlib
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

Grid = list[list[int]]
Counter = Callable[[], list[int]]


def sage(grid: Grid) -> Counter:
    """The count for every k."""
    for part in ("modules", "flint", "graphs"):
        importlib.import_module(f"sage.all__sagemath_{part}")
    integers = importlib.import_module("sage.rings.integer_ring").ZZ
    matrix = importlib.import_module("sage.matrix.constructor").matrix(integers, grid)
    return lambda: list(matrix.rook_vector())


def flint(grid: Grid) -> Counter:
    """The permanent, which is the count for the largest k."""
    library = ctypes.CDLL(str(next(Path(sys.prefix, "lib").glob("libflint.*"))))
    library.fmpz_mat_entry.restype = ctypes.c_void_p
    library.fmpz_get_str.restype = ctypes.c_char_p
    library.flint_set_num_threads(1)
    long = ctypes.c_long
    matrix, result = (long * 8)(), long(0)
    library.fmpz_mat_init(matrix, long(len(grid)), long(len(grid[0])))
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            entry = library.fmpz_mat_entry(matrix, long(row), long(column))
            library.fmpz_set_si(ctypes.c_void_p(entry), long(cell))

    def count() -> list[int]:
        if not library.fmpz_mat_permanent(ctypes.byref(result), matrix):
            sys.exit("FLINT declined the matrix")
        return [int(library.fmpz_get_str(None, 10, ctypes.byref(result)))]

    return count


def main() -> None:
    grid = [[int(cell == "#") for cell in row] for row in sys.stdin.read().split()]
    count = {"sage": sage, "flint": flint}[sys.argv[1]](grid)
    times: list[float] = []
    while len(times) < 21 and sum(times) < 3:
        start = time.perf_counter()
        answer = count()
        times.append(time.perf_counter() - start)
    print(statistics.median(times) * 1000)
    print(*answer)


if __name__ == "__main__":
    main()
