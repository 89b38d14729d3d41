"""Runs an answer's code as a module, with built-ins and imports of its own."""

from __future__ import annotations

import builtins
import io
import os
import sys
from collections import deque
from types import CodeType, MethodType, ModuleType

from costs import ANSWER, HOOKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CALL_DEPTH = 12_000
_HARNESS = sys.path[0]


class _Silence(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def set_up(is_printing: bool) -> None:
    """A check makes a great many calls, so what they print is kept only for a learner to see."""
    sys.setrecursionlimit(_CALL_DEPTH)
    sys.stdout = sys.stderr = _Silence()
    HOOKS["print"] = _print_nothing
    if is_printing:
        raw = io.FileIO(2, "w", closefd=False)
        sys.stdout = sys.stderr = io.TextIOWrapper(raw, "utf-8", "replace", write_through=True)
        HOOKS["print"] = print


def _print_nothing(*values: object, **options: Any) -> None:
    if options.get("file") not in (None, sys.stdout):
        print(*values, **options)


def load(code: CodeType, path: str, is_watched: bool) -> Any:
    """The class at this dotted `path`. If it `is_watched`, its lists and deques report each use."""
    row, ring = list, deque
    if is_watched:
        import watched

        row, ring = watched.List, watched.Deque

    def import_module(name: str, *arguments: Any, **keywords: Any) -> ModuleType:
        module = __import__(name, *arguments, **keywords)
        if os.path.dirname(getattr(module, "__file__", None) or "") == _HARNESS:
            raise ModuleNotFoundError(f"No module named {name!r}")
        if module.__name__ == "random":
            module.seed(0)
        if module.__name__ == "queue":
            import queues

            return _with(module, queues.classes(row, ring))
        if is_watched and module.__name__ == "heapq":
            return _with(module, watched.heap_functions(module))
        return _with(module, {"deque": ring}) if module.__name__ == "collections" else module

    own = {"__import__": import_module, "list": row, "kata list": row}
    own |= {"kata empty list": MethodType(list.__new__, row)}  # This skips a costly `__init__`.
    own |= {"exit": sys.exit, "quit": sys.exit}
    subject: Any = ModuleType(ANSWER)
    subject.__builtins__ = vars(builtins) | HOOKS | own
    sys.modules[ANSWER] = subject
    exec(code, vars(subject))
    for name in path.split("."):
        subject = getattr(subject, name)
    return subject


def _with(module: ModuleType, stand_ins: dict[str, Any]) -> ModuleType:
    copy = ModuleType(module.__name__)
    vars(copy).update(vars(module) | stand_ins)
    return copy


def lines(error: BaseException) -> list[int]:
    """The answer's own lines in the traceback, the innermost first."""
    found, entry = [], error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == ANSWER:
            found.append(entry.tb_lineno)
        entry = entry.tb_next
    return found[::-1]


def describe(error: BaseException) -> str:
    try:
        words = str(error)[:400]
    except Exception:
        words = ""
    if type(error) in (Exception, NotImplementedError) and words:
        return words
    return f"{type(error).__name__}: {words}" if words else type(error).__name__
