"""Times a general solver on n queens, for the n × n grid that is on standard input.

`solvers.py cadical` or `solvers.py cp-sat` prints the milliseconds of solving, then 1 if there is a
placement and 0 if there is none. Building the model is not timed.
"""

import importlib
import itertools
import sys
import time
from collections import defaultdict
from collections.abc import Callable

# Each line is the numbers of its tiles, from 1.
Lines = list[list[int]]
Solve = Callable[[], bool]


def lines_of(grid: list[str]) -> tuple[Lines, Lines]:
    """The rows and columns, which need a queen, and the diagonals, which may have one."""
    side = len(grid)
    straight: Lines = [[] for _ in range(2 * side)]
    diagonals: dict[tuple[str, int], list[int]] = defaultdict(list)
    cells = itertools.product(range(side), repeat=2)
    tiles = [(row, column) for row, column in cells if grid[row][column] == "#"]
    for number, (row, column) in enumerate(tiles, 1):
        straight[row].append(number)
        straight[side + column].append(number)
        diagonals["up", row + column].append(number)
        diagonals["down", row - column].append(number)
    return straight, list(diagonals.values())


def cadical(straight: Lines, diagonals: Lines) -> Solve:
    solver = importlib.import_module("pysat.solvers").Cadical195()
    for line in straight:
        solver.add_clause(line)
    for line in straight + diagonals:
        for first, second in itertools.combinations(line, 2):
            solver.add_clause([-first, -second])
    return lambda: bool(solver.solve())


def cp_sat(straight: Lines, diagonals: Lines) -> Solve:
    cp_model = importlib.import_module("ortools.sat.python.cp_model")
    model = cp_model.CpModel()
    queens = {
        tile: model.new_bool_var(str(tile)) for line in diagonals for tile in line
    }
    for line in straight:
        model.add_exactly_one(queens[tile] for tile in line)
    for line in diagonals:
        model.add_at_most_one(queens[tile] for tile in line)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    return lambda: bool(solver.solve(model) != cp_model.INFEASIBLE)


def main() -> None:
    prepare = {"cadical": cadical, "cp-sat": cp_sat}[sys.argv[1]]
    solve = prepare(*lines_of(sys.stdin.read().split()))
    start = time.perf_counter()
    has_placement = solve()
    print((time.perf_counter() - start) * 1000)
    print(int(has_placement))


main()
