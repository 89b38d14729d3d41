"""The program that performs the grader's traces on an answer, and reports what comes of them."""

from __future__ import annotations

import gc
import marshal
import os
import sys
from collections.abc import Iterator

import loading
import wire
from costs import tally
from wire import RETURNED, WORKED, outgoing, read_unsigned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from wire import Call

_NEW, _SECOND, _FIRST, _FIRST_METHOD = 0, 3, 4, 8
_NOTHING, _NONE, _NO, _YES = (RETURNED + reply for reply in (b"\0", b"\1", b"\4\0", b"\4\1"))
_WORKED: wire.Memo[int, bytes] = wire.Memo(lambda steps: WORKED + wire.unsigned(steps))
_STEPS_BETWEEN_NEWS = 2_000_000

# These are slips. Any other error may be an answer's way to say that it is empty.
_SLIPS = (AttributeError, TypeError, NameError, ArithmeticError)
_FATAL = (NotImplementedError, RecursionError, MemoryError)


def _reply(value: Any) -> bytes:
    """The reply of a method that should give a number."""
    if isinstance(value, bool):
        return _YES if value else _NO
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        if -(1 << 63) <= value < 1 << 63:
            return RETURNED + b"\2" + wire.signed(int(value))
        if 0 < value < 1 << 64:
            return RETURNED + b"\3" + wire.unsigned(int(value))
    return RETURNED + b"\7"


_NUMBER = wire.Memo(_reply)


def _unfinished(*_: object) -> NoReturn:
    raise NotImplementedError


class Driver:
    """Performs traces on one build of the answer: the plain one, or the watched one."""

    def __init__(self, is_watched: bool) -> None:
        with open("answer.bin", "rb") as file:
            interface, path, plain, watched_code = marshal.loads(file.read())
        tally.is_front_free = interface["watches_containers"]
        self.watched: Any = __import__("watched") if is_watched and watched_code else None
        self.kind = loading.load(watched_code if self.watched else plain, path, bool(self.watched))
        self.parameters = interface["constructor"]
        self.defaults = _typed(interface["defaults"], self.parameters)
        self.methods = {method["number"]: self._plan(method) for method in interface["methods"]}
        self.budget: int | None = None
        self.is_unbuffered = False
        self.start = self.alarm = 0
        outgoing.clear()
        gc.freeze()

    def _plan(self, method: dict[str, Any]) -> tuple[Any, ...]:
        name = method["name"]
        member = getattr(self.kind, name) if name else _unfinished
        if member is _unfinished or isinstance(member, property):
            name = f"kata {method['number']}"
            setattr(self.kind, name, getattr(member, "fget", member))
        scalars = method["arguments"] if "flag" in method["arguments"] else None
        return name, scalars, method["returns"], method["is_optional"], method["change"]

    def perform(self, trace: list[Call]) -> None:
        if self.watched:
            self.watched.begin_trace()
        self.start = tally.steps
        if self.budget is not None or self.is_unbuffered:
            self._is_within_budget()
        given = self.defaults
        if trace and trace[0][0] == _NEW:
            given = _typed(trace[0][1], self.parameters)
        try:
            self._live(given, iter(trace), wire.CREATED)
        except BaseException as error:
            _report(error)
        else:
            if self.budget is not None:
                wire.send((wire.USED, b"\0\0\0", wire.unsigned(tally.steps - self.start)))
        outgoing.append(wire.ENDED)
        if self.is_unbuffered or len(outgoing) > 10_000:
            wire.flush()

    def _is_within_budget(self) -> bool:
        """Also sends any news that is due, and sets the `alarm` for when to ask again."""
        if tally.steps > self.alarm or self.is_unbuffered:
            wire.flush()
            self.alarm = -1 if self.is_unbuffered else tally.steps + _STEPS_BETWEEN_NEWS
        if self.budget is None:
            return True
        self.alarm = min(self.alarm, self.start + self.budget)
        return tally.steps <= self.start + self.budget

    def _live(self, given: tuple[Any, ...], calls: Iterator[Call], created: bytes) -> bool:
        """Makes an instance and has it take `calls`, until it is dropped. True if more are left."""
        subject = self.kind(*given)
        methods, watched, is_counted = self.methods, self.watched, self.budget is not None
        add, held, before = outgoing.append, 0, tally.steps - tally.excused
        add(created)
        for number, arguments in calls:
            if tally.steps > self.alarm and not self._is_within_budget():
                break
            if number >= _FIRST_METHOD:
                name, scalars, returns, is_optional, change = methods[number]
                try:
                    if not arguments:
                        value = getattr(subject, name)()
                    else:
                        if watched:
                            watched.items[arguments[0]] = watched.ITEM[arguments[0]]
                        if scalars:
                            arguments = _typed(arguments, scalars)
                        value = getattr(subject, name)(*arguments)
                except Exception as error:
                    if held or not is_optional or isinstance(error, _SLIPS + _FATAL):
                        raise
                    value = None
                if change and (held or change > 0):
                    held += change
                if returns is None:
                    reply = _NOTHING
                elif returns == "flag":
                    reply = _NONE if value is None and is_optional else _YES if value else _NO
                elif value is None:
                    reply = _NONE
                else:
                    reply = _NUMBER[value] if type(value) is int else _reply(value)
            elif number == _FIRST:
                return True
            elif number == _SECOND and not self._live(given, calls, _NOTHING):
                return False
            else:
                reply = _NOTHING
            if is_counted:
                steps = tally.steps - tally.excused
                add(_WORKED[steps - before])
                before = steps
            add(reply)
        add(wire.DROPPING)
        return False


def _typed(values: Any, scalars: list[str]) -> tuple[Any, ...]:
    return tuple([bool(value) if it == "flag" else value for value, it in zip(values, scalars)])


def _report(error: BaseException) -> None:
    """Reports an error. Those that would end a program in any language end this one."""
    if isinstance(error, SystemExit):
        os._exit(error.code & 0xFF if isinstance(error.code, int) else int(error.code is not None))
    if isinstance(error, (RecursionError, MemoryError)):
        kind = "RecursionError" if isinstance(error, RecursionError) else "MemoryError"
        os.write(2, f"\nkata: {kind}".encode())
        os._exit(1)
    lines = list(dict.fromkeys(loading.lines(error)))
    callers = "".join(f"\n  called from line {line}" for line in lines[1:5])
    is_unfinished = isinstance(error, NotImplementedError)
    wire.send((wire.RAISED, bytes([is_unfinished]), wire.text(loading.describe(error) + callers)))
    wire.send((wire.unsigned(lines[0] if lines else 0), bytes([bool(lines)])))
    if "watched" in sys.modules:
        # The learner should see the containers as they were, and not being dropped.
        sys.modules["watched"].begin_trace()


def main() -> None:
    wire.connect()
    gc.set_threshold(20_000)
    drivers = wire.Memo(Driver)
    while True:
        is_printing, is_unbuffered, traces = read_unsigned(), read_unsigned(), read_unsigned()
        budget = read_unsigned() if read_unsigned() else None
        is_summed, _survey, is_drawn = read_unsigned(), read_unsigned(), read_unsigned()
        loading.set_up(bool(is_printing))
        driver = drivers[not is_summed]
        driver.budget, driver.is_unbuffered = budget, bool(is_unbuffered)
        if driver.watched:
            driver.watched.report_lengths(bool(is_drawn))
        for _ in range(traces):
            driver.perform(wire.read_trace())


if __name__ == "__main__":
    main()
