"""Runs many versions of a program on one input, and prints whether each is right.

Starting Python takes far longer than any one of them.
"""

import io
import os
import sys
from types import FrameType
from typing import Any

# search.rs fills these in.
VERSIONS: list[str] = []
EXPECTED = ""
FUEL = 0


def is_right(code: bytes) -> bool:
    fuel = FUEL

    def burn(_frame: FrameType, _event: str, _argument: object) -> Any:
        nonlocal fuel
        fuel -= 1
        if fuel < 0:
            raise KeyboardInterrupt
        return burn if _frame.f_code.co_filename == "version" else None

    # The last version may have closed it.
    os.dup2(INPUT, 0)
    os.lseek(0, 0, os.SEEK_SET)
    sys.stdin = os.fdopen(0, closefd=False)
    printed = io.BytesIO()
    sys.stdout = output = io.TextIOWrapper(printed, "utf-8", write_through=True)
    sys.stderr = io.StringIO()
    sys.setrecursionlimit(1000)
    try:
        program = compile(code.decode(), "version", "exec")
        sys.settrace(burn)
        exec(program, {"__name__": "__main__"})  # noqa: S102
    except SystemExit as error:
        if error.code:
            return False
    except BaseException:  # noqa: BLE001
        return False
    finally:
        sys.settrace(None)
    sys.stdout.flush()
    return not output.closed and printed.getvalue().split() == EXPECTED.encode().split()


INPUT = os.dup(0)
for version in VERSIONS:
    os.write(1, b"1" if is_right(bytes.fromhex(version)) else b"0")
os.close(INPUT)
