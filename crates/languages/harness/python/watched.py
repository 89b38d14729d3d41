"""A list and a deque that report each use, for the katas that judge containers by their use."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from sys import _getframe
from types import FrameType, ModuleType

import wire
from costs import ANSWER, tally
from wire import ADDED, LOOKED, READ, REMOVED, UNSIGNED, outgoing, send

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FRONT, BACK, UNKNOWN = b"\0", b"\1", b"\0"
_SEQUENCE, _WRAPPED, _OTHER, _INTEGER = b"\2", b"\3\1", b"\4", b"\5"
_SOME_END = {None: b"\0", FRONT: b"\1" + FRONT, BACK: b"\1" + BACK}
_MOST_UNSENT = 50_000

ITEM: wire.Memo[int, bytes] = wire.Memo(lambda value: b"\1" + wire.signed(value))
items: dict[int, bytes] = {}  # The entry for each value that this trace has given.
_numbers: dict[int, bytes] = {}  # The number of each container in this trace, by its `id`.
_unused = count(1)


def begin_trace() -> None:
    global _unused
    _unused = count(1)
    items.clear()
    _numbers.clear()


def _line() -> bytes:
    """The line that the answer is on."""
    frame: FrameType | None = _getframe(2)
    while frame is not None:
        if frame.f_code.co_filename == ANSWER:
            return UNSIGNED[frame.f_lineno or 0]
        frame = frame.f_back
    return UNKNOWN


def _entry(value: Any) -> bytes:
    if type(value) is int and value.bit_length() < 64:
        return items.get(value) or _INTEGER + wire.signed(value)
    return _OTHER if isinstance(value, (list, deque, bool)) else _WRAPPED


def _open(row: Watched) -> bytes:
    """Gives a container its number, and reports any entries that it has."""
    if tally.depth:
        return UNKNOWN
    number = _numbers[id(row)] = UNSIGNED[next(_unused)]
    send((wire.MADE, _SEQUENCE))
    if row._length():
        _added_in_bulk(number, list(row._real.__iter__(row)))
    return number


def _number(row: Watched) -> bytes:
    return _numbers.get(id(row)) or (_open(row) if row._length() else UNKNOWN)


def _added_in_bulk(number: bytes, values: list[Any]) -> None:
    if values and not items:
        send((wire.BLANKED, number))
    elif values:
        start, line = wire.ADDED_IN_BULK + number, _line()
        send([start + _entry(value) + line for value in values])


def _added(row: Watched, end: bytes, value: Any) -> None:
    send((ADDED, _numbers.get(id(row)) or _open(row), end, _entry(value), _line()))


def _removed(row: Watched, end: bytes, times: int = 1) -> None:
    send((REMOVED, _number(row), end, _line()) * times)


def _end_at(index: int, length: int) -> bytes | None:
    return FRONT if index == 0 else BACK if index == length - 1 else None


def _looked(row: Watched, end: bytes | None) -> None:
    if not tally.depth:
        send((LOOKED, _number(row), _SOME_END[end], _line()))


def _escaped(row: Watched, may_change: bool) -> None:
    if may_change or not tally.depth:
        send((wire.ESCAPED, _number(row), bytes([may_change]), _line()))


def _rearranged(row: Watched, change: Callable[..., Any], *arguments: Any) -> Any:
    """Makes a change to the order of the entries, which counts as a transfer of them all."""
    number = _number(row)
    result = change(row, *arguments)
    send((wire.COPYING, number, wire.EMPTIED, number))
    send((wire.COPIED, _open(row), wire.DROPPED, number))
    return result


def _walk(row: Watched, values: Iterator[Any], end: bytes) -> Iterator[Any]:
    line = _line()
    for seen, value in enumerate(values):
        if not tally.depth:
            left = max(row._length() - seen - 1, 0)
            send((wire.WALKED, _number(row), end, UNSIGNED[seen], UNSIGNED[left], line))
        yield value


def _unreported(row: Watched, values: Iterable[Any]) -> Any:
    """A new container like `row`. The grader hears of it when it is first used."""
    new: Watched = List() if isinstance(row, list) else Deque((), getattr(row, "maxlen", None))
    new._real.extend(new, values)
    return new


class Watched:
    """What both have. A subclass may replace any method, so none of these calls another."""

    __slots__ = ()
    # The real type, and those of its methods that most calls come to.
    _real: Any
    _length: Callable[..., int]
    _item: Callable[..., Any]
    _append: Callable[..., None]

    def __del__(self) -> None:
        if number := _numbers.pop(id(self), None):
            send((wire.DROPPED, number))

    def __len__(self) -> int:
        length = self._length()
        send((READ, _numbers.get(id(self)) or (_open(self) if length else UNKNOWN)))
        return length

    def __eq__(self, other: object) -> Any:
        send((READ, _number(self)))
        return self._real.__eq__(self, other)

    def __ne__(self, other: object) -> Any:
        send((READ, _number(self)))
        return self._real.__ne__(self, other)

    def __repr__(self) -> str:
        if tally.depth and type(sys.stdout).__module__ == "loading":
            return ""  # Nobody will read it.
        limit = [self.maxlen] if isinstance(self, deque) else []
        return repr(self._real(self._real.__iter__(self), *limit))

    def __iter__(self) -> Iterator[Any]:
        return _walk(self, self._real.__iter__(self), FRONT)

    def __reversed__(self) -> Iterator[Any]:
        return _walk(self, self._real.__reversed__(self), BACK)

    def __contains__(self, value: object) -> bool:
        return value in list(Watched.__iter__(self))

    def __getitem__(self, index: Any) -> Any:
        try:
            value = self._item(index)
        except IndexError:
            send((READ, _number(self)))
            raise
        if type(index) is slice:
            return _slice(self, range(self._length())[index], value)
        length = self._length()
        if not tally.depth:
            end = _SOME_END[_end_at(index % length, length)]
            send((LOOKED, _numbers.get(id(self)) or _open(self), end, _line()))
        return value

    def __setitem__(self, index: Any, value: Any) -> None:
        if type(index) is not slice:
            self._real.__setitem__(self, index, value)
            return _looked(self, _end_at(index % self._length(), self._length()))
        values, places = list(value), range(self._length())[index]
        if places.stop == self._length() and places.step == 1:
            Watched.__delitem__(self, index)
            return Watched.extend(self, values)
        _escaped(self, may_change=True)
        self._real.__setitem__(self, index, values)

    def __delitem__(self, index: Any) -> None:
        number, length = _number(self), self._length()
        if type(index) is not slice:
            self._real.__getitem__(self, index)
        places = range(length)[index] if type(index) is slice else [index % length]
        if len(places) == length > 1:
            send((wire.EMPTIED, number))
        elif places:
            first, last = sorted((places[0], places[-1]))
            end = FRONT if first == 0 else BACK if last == length - 1 else None
            if not end or last - first >= len(places):
                _looked(self, None)
                _rearranged(self, self._real.__delitem__, index)
                return
            _removed(self, end, len(places))
            send((wire.REMOVED_TOGETHER, number) if len(places) > 1 else ())
        self._real.__delitem__(self, index)

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, self._real):
            return self._real.__add__(self, other)
        return Watched.__iadd__(Watched.copy(self), other)

    def __iadd__(self, values: Any) -> Any:
        Watched.extend(self, values)
        return self

    def __mul__(self, times: int) -> Any:
        """Several copies of one entry are blank slots, and no items."""
        slots = _unreported(self, ())
        send((wire.BLANKED, _open(slots)))
        self._real.extend(slots, list(self._real.__iter__(self)) * times)
        return slots

    __rmul__ = __mul__

    def __imul__(self, times: int) -> Any:
        _escaped(self, may_change=True)
        return self._real.__imul__(self, times)

    def append(self, value: Any, /) -> None:
        entry = (type(value) is int and items.get(value)) or _entry(value)
        send((ADDED, _numbers.get(id(self)) or _open(self), BACK, entry, _line()))
        self._append(value)
        if len(outgoing) > _MOST_UNSENT:
            wire.flush()

    def extend(self, values: Iterable[Any], /) -> None:
        # The source is read first, as that shows which way the entries face.
        if values := list(values):
            _added_in_bulk(_numbers.get(id(self)) or _open(self), values)
            self._real.extend(self, values)

    def insert(self, index: int, value: Any, /) -> None:
        length = self._length()
        if end := _end_at(slice(index, None).indices(length)[0], length + 1):
            _added(self, end, value)
            self._real.insert(self, index, value)
        else:
            _looked(self, None)
            _rearranged(self, self._real.insert, index, value)

    def remove(self, value: Any, /) -> None:
        if not self._real.__contains__(self, value):
            self._real.remove(self, value)
        Watched.__delitem__(self, self._real.index(self, value))

    def clear(self) -> None:
        send((wire.EMPTIED, _number(self)))
        self._real.clear(self)

    def reverse(self) -> None:
        if self._length():
            send((wire.REVERSING, _number(self), _line()))
            _rearranged(self, self._real.reverse)

    def copy(self) -> Any:
        copy = _unreported(self, self._real.__iter__(self))
        send((wire.COPYING, _number(self)))
        send((wire.COPIED, _number(copy)))
        return copy

    __copy__ = copy

    def index(self, *arguments: Any) -> Any:
        _escaped(self, may_change=False)
        return self._real.index(self, *arguments)

    def count(self, value: Any, /) -> int:
        return list(Watched.__iter__(self)).count(value)


def _slice(row: Watched, places: range, values: list[Any]) -> Any:
    """The `values` that are at these `places` in a list, as a new one."""
    length = row._length()
    if len(places) == length:
        return Watched.copy(row) if places.step == 1 else List(Watched.__reversed__(row))
    part = _unreported(row, values)
    if len(places) == length - 1 and places.step == 1 and not tally.depth:
        # As a rule this is `items = items[1:]`, so the new list is taken for the old, less an end.
        # With two entries, it may as well be a look at the other end.
        if length == 2:
            send((wire.EMPTIED, _number(row)))
            _added(row, BACK, values[0])
        else:
            _removed(row, FRONT if places.start else BACK)
        if number := _numbers.pop(id(row), None):
            _numbers[id(part)] = number
    elif len(places) == 1:
        _looked(row, _end_at(places[0], length))
    elif places:
        _escaped(row, may_change=False)
    _number(part)
    return part


class List(Watched, list["Any"]):  # type: ignore[misc]
    __slots__ = ()
    _real, _length, _item, _append = list, list.__len__, list.__getitem__, list.append

    def __init__(self, values: Iterable[Any] = (), /) -> None:
        if values != ():
            Watched.extend(self, values)

    def __radd__(self, other: Any) -> Any:
        return Watched.__iadd__(List(other), self) if isinstance(other, list) else NotImplemented

    def pop(self, index: Any = -1, /) -> Any:
        if index in (-1, 0) or not self._length():
            number = _numbers.get(id(self)) or _number(self)
            send((REMOVED, number, BACK if index else FRONT, _line()))
            return list.pop(self, index)
        if not -self._length() <= index < self._length():
            return list.pop(self, index)
        value = list.__getitem__(self, index)
        Watched.__delitem__(self, index)
        return value

    def sort(self, **options: Any) -> None:
        _escaped(self, may_change=True)
        list.sort(self, **options)


class Deque(Watched, deque["Any"]):  # type: ignore[misc]
    __slots__ = ()
    _real, _length, _item, _append = deque, deque.__len__, deque.__getitem__, deque.append

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        deque.__init__(self, (), maxlen)
        if iterable != ():
            Deque.extend(self, iterable)

    def append(self, value: Any, /) -> None:
        if self.maxlen is not None and self.maxlen == self._length():
            _removed(self, FRONT)
        # This is `Watched.append` again. To call that would add a fifth to the time of a rotation.
        entry = (type(value) is int and items.get(value)) or _entry(value)
        send((ADDED, _numbers.get(id(self)) or _open(self), BACK, entry, _line()))
        self._append(value)
        if len(outgoing) > _MOST_UNSENT:
            wire.flush()

    def appendleft(self, value: Any, /) -> None:
        if self.maxlen is not None and self.maxlen == self._length():
            _removed(self, BACK)
        _added(self, FRONT, value)
        deque.appendleft(self, value)

    def extend(self, values: Iterable[Any], /) -> None:
        if self.maxlen is None:
            return Watched.extend(self, values)
        for value in list(values):
            Deque.append(self, value)

    def extendleft(self, values: Iterable[Any], /) -> None:
        for value in list(values):
            Deque.appendleft(self, value)

    def pop(self) -> Any:  # type: ignore[override]
        send((REMOVED, _numbers.get(id(self)) or _number(self), BACK, _line()))
        return deque.pop(self)

    def popleft(self) -> Any:
        send((REMOVED, _numbers.get(id(self)) or _number(self), FRONT, _line()))
        return deque.popleft(self)

    def rotate(self, turns: Any = 1, /) -> None:
        for _ in range(abs(turns) % (self._length() or 1)):
            if turns < 0:
                Watched.append(self, Deque.popleft(self))
            else:
                Deque.appendleft(self, Deque.pop(self))


def report_lengths(is_wanted: bool) -> None:
    """Half of all uses only ask for the length, and the real method is ten times as quick."""
    kinds: list[Any] = [List, Deque]
    for kind in kinds:
        kind.__len__ = Watched.__len__ if is_wanted else kind._real.__len__


# Errors should speak of the real ones.
List.__name__ = List.__qualname__ = "list"
Deque.__name__ = Deque.__qualname__ = "deque"


def heap_functions(heapq: ModuleType) -> dict[str, Any]:
    """Stand-ins for the functions of `heapq`, which reach into a list unseen."""

    def reporting(function: Any) -> Any:
        def stand_in(heap: Any, *arguments: Any) -> Any:
            if isinstance(heap, List):
                send((wire.BLANKED, _numbers.get(id(heap)) or _open(heap)))
            return function(heap, *arguments)

        stand_in.__name__ = function.__name__
        return stand_in

    return {name: reporting(getattr(heapq, name)) for name in dir(heapq) if name.startswith("heap")}
