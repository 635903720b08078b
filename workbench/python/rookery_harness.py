"""Runs one program as a judge would, with its input on standard input."""

import atexit
import builtins
import gc
import io
import json
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import CodeType, ModuleType

from rookery_tracer import FILE_NAME, Tracer, is_own_function

INPUT_FILE = "/tmp/input"
ORIGINAL_BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = 1000
COUNTER = sys.monitoring.PROFILER_ID
MAX_COMPLAINT = 300

sys.monitoring.use_tool_id(COUNTER, "calls")

# There are no threads here. Programs for a judge start one only to get a deeper stack.
vars(threading)["stack_size"] = lambda _size=0: 0
for name, stand_in in [
    ("start", lambda self: self.run()),
    ("join", lambda *_, **__: None),
]:
    setattr(threading.Thread, name, stand_in)

# Programs for a judge use this module only to get a deeper stack, too.
sys.modules["resource"] = ModuleType("resource")
vars(sys.modules["resource"]).update(
    setrlimit=lambda *_: None,
    getrlimit=lambda _: (-1, -1),
    RLIMIT_STACK=3,
    RLIMIT_AS=9,
    RLIM_INFINITY=-1,
)
vars(os)["_exit"] = sys.exit
os.remove("/dev/stdin")
os.symlink(INPUT_FILE, "/dev/stdin")
# Each run ends with a collection, which need not look at Python's own objects.
gc.freeze()


def reopen(descriptor: int, path: str, flags: int) -> None:
    """The last program may have closed it."""
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


@contextmanager
def fresh_surroundings(judge_input: str) -> Iterator[ModuleType]:
    with open(INPUT_FILE, "w") as file:
        file.write(judge_input)
    reopen(0, INPUT_FILE, os.O_RDONLY)
    reopen(1, "/dev/stdout", os.O_WRONLY)
    reopen(2, "/dev/stderr", os.O_WRONLY)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE_NAME
    sys.argv = [FILE_NAME]
    # It remembers the input that it was reading.
    sys.modules.pop("fileinput", None)
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        # A line at a time, so that what was printed before an endless loop is seen.
        mode = "w" if descriptor else "r"
        stream = os.fdopen(descriptor, mode, buffering=1, closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
    try:
        yield main
    finally:
        vars(builtins).update(ORIGINAL_BUILTINS)
        sys.setrecursionlimit(RECURSION_LIMIT)
        atexit._run_exitfuncs()
        end_output(main)


def end_output(main: ModuleType) -> None:
    """Flushes what Python would as it exits, the program's own files too."""
    standard = [vars(sys).get(name) for name in ["stdout", "__stdout__", "stderr"]]
    for value in [*vars(main).values(), *standard]:
        if isinstance(value, io.IOBase):
            with suppress(ValueError, OSError):
                value.flush()
    # A file that is closed any later would close the next program's output.
    vars(main).clear()
    sys.stdout = sys.__stdout__
    del standard
    gc.collect()


class CallCounter:
    calls = 0

    def hear(self, code: CodeType, _offset: int) -> object:
        if not is_own_function(code):
            return sys.monitoring.DISABLE
        self.calls += 1
        return None


def describe(error: BaseException) -> dict[str, object]:
    """What went wrong, and the innermost line of the program that it passed through."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        lines = [error.lineno or 0]
    return {
        "ending": "crashed",
        "complaint": traceback.format_exception_only(error)[-1].strip()[:MAX_COMPLAINT],
        "line": lines[-1] if lines else 0,
        # Memory that the worker has once taken is never given back.
        "spoils": isinstance(error, MemoryError),
    }


def run(code: str, judge_input: str, mode: str, finish: Callable[[str], None]) -> str:
    """Gives the `Result` of workbench/types.d.ts, as JSON. It may `finish` with one sooner."""
    result: dict[str, object] = {"ending": "finished", "spoils": False}
    counter = CallCounter()

    def give_up(records: list[str]) -> None:
        # The program could catch an exception, so the page ends this worker instead.
        ending = {"ending": "too-many-steps", "spoils": True}
        finish(json.dumps({**ending, "trace": "\n".join(records)}))

    tracer = Tracer(give_up)
    with fresh_surroundings(judge_input) as main:
        try:
            program = compile(code, FILE_NAME, "exec")
            if mode in ("count", "trace"):
                sys.monitoring.register_callback(
                    COUNTER, sys.monitoring.events.PY_START, counter.hear
                )
                sys.monitoring.set_events(COUNTER, sys.monitoring.events.PY_START)
            if mode == "trace":
                sys.settrace(tracer.enter)
            try:
                if mode != "compile":
                    exec(program, vars(main))  # noqa: S102
            finally:
                sys.settrace(None)
                sys.monitoring.set_events(COUNTER, sys.monitoring.events.NO_EVENTS)
        except SystemExit as error:
            if error.code:
                result = describe(error)
        except BaseException as error:  # noqa: BLE001
            if isinstance(error, MemoryError):
                vars(main).clear()
            result = describe(error)
        with suppress(OSError):
            result["ignoredInput"] = os.lseek(0, 0, os.SEEK_CUR) == 0
    return json.dumps(
        {**result, "calls": counter.calls, "trace": "\n".join(tracer.records)}
    )
