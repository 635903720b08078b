"""Records each step of a program, in the form that src/teach/trace reads."""

import inspect
from collections.abc import Callable, Mapping
from types import CodeType, FrameType

FILE_NAME = "program.py"
MAX_STEPS = 250_000
MAX_VALUE_LENGTH = 400
MAX_ARGUMENT_LENGTH = 12
NEVER_CHANGE = (int, bool, str, float, type(None))

TraceFunction = Callable[[FrameType, str, object], "TraceFunction | None"]


def is_own_function(code: CodeType) -> bool:
    is_function = bool(code.co_flags & inspect.CO_OPTIMIZED)
    is_named = code.co_name not in ("<genexpr>", "__annotate__")
    return code.co_filename == FILE_NAME and is_function and is_named


def shown(value: object) -> str:
    """One line for `value`. It is empty for one that says nothing, such as a function or a file."""
    try:
        text = repr(value)
    except Exception:  # noqa: BLE001
        # A program's own __repr__ may not expect to be called so early.
        return "?"
    return (
        "" if text.startswith("<") else text[: MAX_VALUE_LENGTH + 1].replace("\n", " ")
    )


def shown_briefly(value: object) -> str:
    text = shown(value)
    return text if 0 < len(text) <= MAX_ARGUMENT_LENGTH else "…"


def returned(value: object) -> str:
    return "" if value is None else shown(value) or "…"


def with_attributes(variables: Mapping[str, object]) -> dict[str, object]:
    """An object of one of the program's classes adds its attributes, such as `self.used`."""
    result = dict(variables)
    for name, value in variables.items():
        if type(value).__module__ == "__main__":
            attributes = getattr(value, "__dict__", {})
            result.update({f"{name}.{key}": item for key, item in attributes.items()})
    return result


class Scope:
    """The variables of one call, or the global ones."""

    def __init__(self, tag: str) -> None:
        self.tag = tag
        self.texts: dict[str, str] = {}
        # The values that need no second look while their names stay bound to them.
        self.settled: dict[str, object] = {}

    def changes(self, variables: Mapping[str, object]) -> list[str]:
        records = []
        variables = with_attributes(variables)
        for name, value in variables.items():
            if self.settled.get(name, self) is value:
                continue
            text = "" if name.startswith("__") else shown(value)
            is_large = len(text) > MAX_VALUE_LENGTH
            if is_large:
                # Writing out a large table at every step would take minutes.
                text = f"{type(value).__name__}(…)"
            is_settled = is_large or not text or isinstance(value, NEVER_CHANGE)
            self.settled[name] = value if is_settled else self
            if self.texts.get(name) != text:
                self.texts[name] = text
                records.append(f"{self.tag} {name} {text}")
        if len(self.texts) > len(variables):
            for name in [name for name in self.texts if name not in variables]:
                del self.texts[name], self.settled[name]
                records.append(f"{self.tag} {name} ")
        return records


class Tracer:
    def __init__(self, give_up: Callable[[list[str]], None]) -> None:
        self.give_up = give_up
        self.records: list[str] = []
        self.steps = 0
        self.globals = Scope("global")

    def enter(
        self, frame: FrameType, _event: str, _argument: object
    ) -> TraceFunction | None:
        """Python calls this as any function starts. What it gives hears the rest of that call."""
        code = frame.f_code
        is_program = code.co_filename == FILE_NAME and code.co_name == "<module>"
        if not is_program and not is_own_function(code):
            return None
        scope = None if is_program else Scope("local")
        names = [
            name for name in code.co_varnames[: code.co_argcount] if name != "self"
        ]
        arguments = ", ".join(shown_briefly(frame.f_locals.get(name)) for name in names)
        self.step("call", frame, scope, f"{code.co_name}({arguments})")
        raised = ""

        def follow(frame: FrameType, event: str, argument: object) -> TraceFunction:
            nonlocal raised
            if event == "line":
                raised = ""
                self.step("line", frame, scope, "")
            elif event == "exception" and isinstance(argument, tuple):
                raised = argument[0].__name__
            elif raised:
                self.step("raise", frame, scope, raised)
            else:
                self.step("return", frame, scope, returned(argument))
            return follow

        return follow

    def step(self, kind: str, frame: FrameType, scope: Scope | None, text: str) -> None:
        if self.steps > MAX_STEPS:
            self.give_up(self.records)
            raise SystemExit
        self.steps += 1
        self.records.append(f"{kind} {frame.f_lineno} {text}")
        self.records += self.globals.changes(frame.f_globals)
        if scope:
            self.records += scope.changes(frame.f_locals)
