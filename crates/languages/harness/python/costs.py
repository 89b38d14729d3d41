"""Counts steps. The rewritten answer calls in here wherever a built-in may do more than O(1) work.

A step is about a nanosecond, as it is in Rust, so the judge's budgets end before its clock does.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator

from wire import Memo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ANSWER = "<answer>"  # The name of its module, and of its file in a frame.
STATEMENT = 25  # The steps of one statement,
ELEMENT = 8  # and of one element that a built-in visits, copies or shifts.


class Tally:
    """The steps so far. Those that are taken inside `with tally:` are free."""

    __slots__ = ("before", "depth", "excused", "is_front_free", "steps")

    def __init__(self) -> None:
        self.steps = self.excused = self.depth = self.before = 0
        self.is_front_free = False

    def __enter__(self) -> None:
        if not self.depth:
            self.before = self.steps - self.excused
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.depth -= 1
        if not self.depth:
            self.excused = self.steps - self.before


tally = Tally()


def _built_in_len(kind: type) -> Callable[[Any], int] | None:
    methods = (vars(base).get("__len__") for base in kind.__mro__)
    return next((method for method in methods if isinstance(method, type(list.__len__))), None)


_LENGTHS = Memo(_built_in_len)


def size(value: Any) -> int:
    """The elements in one of Python's containers, or 0. None of the answer's code is run."""
    length = _LENGTHS[type(value)]
    return length(value) if length else 0


def step() -> bool:
    tally.steps += 2 * STATEMENT
    return True


def made(value: Any) -> Any:
    """Charges for a value that has just been built. A short text, such as a number, is free."""
    if type(value) is not int and not (type(value) is str and len(value) < 64):
        tally.steps += size(value) * ELEMENT
    return value


def lazily(values: Iterable[Any], steps: int = 3 * STATEMENT) -> Iterator[Any]:
    """Charges for each of `values` as it is asked for."""

    def charging(iterator: Iterator[Any]) -> Iterator[Any]:
        for value in iterator:
            tally.steps += steps
            yield value

    return charging(iter(values))


def each(values: Any, steps: int = ELEMENT) -> Any:
    """Charges for `values`, all of which are about to be visited."""
    tally.steps += size(values) * steps
    return lazily(values) if hasattr(values, "__next__") else values


def addition(target: Any, value: Any) -> Any:
    """Charges for `target += value` and its like.

    That copies a target that cannot change, and has a `Counter` look at all its keys.
    """
    if type(value) is int:
        return value
    if isinstance(target, (tuple, str, bytes, frozenset, Counter)):
        made(target)
    return each(value)


def search(container: Any, value: Any) -> int:
    """Charges for finding `value`, and returns how many elements come before it."""
    passed = size(container)
    if isinstance(container, (list, deque, tuple)):
        real: Any = next(kind for kind in (list, deque, tuple) if isinstance(container, kind))
        try:
            passed = real.index(container, value)
        except ValueError:
            pass
    elif not isinstance(container, str) and not type(container).__name__.endswith("_values"):
        return 0
    tally.steps += passed * ELEMENT
    return passed


def contains(value: Any, container: Any) -> bool:
    if type(container) is not dict:
        search(container, value)
    return value in container


def shift(row: Any, index: Any = -1, *_: Any) -> None:
    """Charges for closing or opening a gap at `index`, or at the start of a slice."""
    if not isinstance(row, (list, deque)) or not isinstance(index, (int, slice)):
        return
    length = size(row)
    start = (index if isinstance(index, slice) else slice(index, None)).indices(length)[0]
    if isinstance(row, deque):
        tally.steps += min(start, length - start) * ELEMENT
    elif start == 0 and tally.is_front_free:
        # It is not held against the answer, but it does take time.
        tally.steps += length // 8
        tally.excused += length // 8
    else:
        tally.steps += (length - start) * ELEMENT


class Spliced:
    """Stands for the container in `del container[key]`, and in an assignment to a slice."""

    def __init__(self, container: Any) -> None:
        self.container = container

    def __getitem__(self, key: slice) -> Any:
        return made(self.container[key])

    def __setitem__(self, key: slice, values: Any) -> None:
        if size(values) != len(range(size(self.container))[key]):
            shift(self.container, key)
        self.container[key] = each(values)

    def __delitem__(self, key: Any) -> None:
        shift(self.container, key)
        del self.container[key]


def _halving(row: Any = (), *_: Any) -> None:
    tally.steps += size(row).bit_length() * STATEMENT


def _rotation(row: Any, turns: int = 1) -> None:
    shift(row, turns % (size(row) or 1))


def _passing(*arguments: Any) -> None:
    """`islice` walks past what it skips."""
    if len(arguments) > 2:
        tally.steps += (arguments[1] or 0) * ELEMENT


def _insertion(row: Any, *_: Any) -> None:
    _halving(row)
    tally.steps += size(row) * ELEMENT // 2


def _named(names: str, value: Any) -> dict[str, Any]:
    return dict.fromkeys(names.split(), value)


# Functions that visit all of one argument, by its position.
_VISITS = {
    **_named("min max sum sorted list tuple set frozenset dict deque OrderedDict Counter", 0),
    **_named("extend extendleft update join fromkeys heapify mean median prod fsum", 0),
    **_named("reduce nlargest nsmallest", 1),
}
# Functions that are charged by the size of their result.
_MAKERS = _named("str repr format split replace deepcopy union difference intersection", made)
# The others, each with what charges for a call. A method's receiver is its first argument.
_CHARGES = {
    **_named("pop insert", shift),
    **_named(
        "copy count reverse sort most_common total find shuffle", lambda row=(), *_: made(row)
    ),
    **_named("heappush heappop heappushpop heapreplace bisect bisect_left bisect_right", _halving),
    **_named("insort insort_left insort_right", _insertion),
    "index": lambda row, value=None, *_: search(row, value),
    "remove": lambda row, value=None: shift(row, search(row, value)),
    "rotate": _rotation,
    "islice": _passing,
}
PRICED = {*_VISITS, *_MAKERS, *_CHARGES, "any", "all"}


def call(function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """Calls `function`, and charges for it if it is a built-in that has a price."""
    name = getattr(function, "__name__", "")
    if name not in PRICED or getattr(function, "__module__", None) == ANSWER:
        return function(*arguments, **keywords)
    if name in _CHARGES:
        receiver = getattr(function, "__self__", None)
        is_method = _LENGTHS[type(receiver)]
        try:
            _CHARGES[name](receiver, *arguments) if is_method else _CHARGES[name](*arguments)
        except TypeError:
            pass  # The function itself will say what is wrong with its arguments.
    elif name in _MAKERS:
        return made(function(*arguments, **keywords))
    elif len(arguments) > (at := _VISITS.get(name, 0)):
        if name in ("any", "all"):
            arguments = (lazily(arguments[0]), *arguments[1:])
        elif len(arguments) == 1 or name not in ("min", "max"):
            arguments = (*arguments[:at], each(arguments[at]), *arguments[at + 1 :])
    return function(*arguments, **keywords)


def priced(value: Any) -> Any:
    """What to pass in place of `value`, so that `map(min, rows)` is charged as `min(row)` is."""
    if type(value) is not type(min) or value.__name__ not in PRICED:
        return value
    return lambda *arguments, **keywords: call(value, *arguments, **keywords)


# What the rewritten answer calls each of these. No name in its text can have a space.
HOOKS: dict[str, Any] = {"kata tally": tally} | {
    f"kata {hook.__name__}": hook
    for hook in (step, made, lazily, each, addition, contains, Spliced, call, priced)
}
