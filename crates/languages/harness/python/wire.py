"""The channel to the grader, and the bytes that cross it. `docs/protocol.md` describes them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from itertools import chain

TYPE_CHECKING = False  # To import `typing` would double the time that a process takes to start.
if TYPE_CHECKING:
    from typing import TypeVar

    Key = TypeVar("Key")
    Result = TypeVar("Result")
    Call = tuple[int, tuple[int, ...]]  # A method, and its arguments.

CREATED, RETURNED, DROPPING, RAISED, ENDED, WORKED, USED = map(bytes, zip((0, 1, 2, 3, 4, 8, 9)))
MADE, ADDED, ADDED_IN_BULK, REMOVED, EMPTIED, READ, LOOKED = map(bytes, zip(range(20, 27)))
WALKED, ESCAPED, BLANKED, COPYING, COPIED, DROPPED = map(bytes, zip(range(27, 33)))
REMOVED_TOGETHER, REVERSING = map(bytes, zip((50, 52)))

outgoing: list[bytes] = []
send = outgoing.extend
_channel: list[int] = []
_BARE: list[Call] = [(method, ()) for method in range(256)]


class Memo(dict["Key", "Result"]):
    """The results of a function, which are quicker to look up than to work out again."""

    def __init__(self, work_out: Callable[[Key], Result]) -> None:
        self.work_out = work_out

    def __missing__(self, argument: Key) -> Result:
        result = self.work_out(argument)
        if len(self) < 30_000:
            self[argument] = result
        return result


def unsigned(number: int) -> bytes:
    if number < 1 << 14:
        return bytes((number,) if number < 0x80 else (number & 0x7F | 0x80, number >> 7))
    digits = []
    while number > 0x7F:
        digits.append(number & 0x7F | 0x80)
        number >>= 7
    return bytes((*digits, number))


def signed(number: int) -> bytes:
    return unsigned(number << 1 ^ number >> 63)


def text(words: str) -> bytes:
    encoded = words.encode(errors="replace")
    return unsigned(len(encoded)) + encoded


UNSIGNED = Memo(unsigned)


def connect() -> None:
    """Moves the channel off standard input and output, where the answer might use it."""
    _channel[:] = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)


def flush() -> None:
    unsent = b"".join(outgoing)
    outgoing.clear()
    while unsent:
        unsent = unsent[os.write(_channel[1], unsent) :]


def _chunks() -> Iterator[bytes]:
    while True:
        flush()
        yield os.read(_channel[0], 16 << 10) or os._exit(0)


incoming = chain.from_iterable(_chunks())


def read_unsigned() -> int:
    number = shift = 0
    for byte in incoming:
        number |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
        shift += 7
    return number


def read_trace() -> list[Call]:
    calls: list[Call] = []
    add = calls.append
    for _, method, count in zip(range(read_unsigned()), incoming, incoming):
        if not count:
            add(_BARE[method])
            continue
        arguments: tuple[int, ...] = ()
        while count:
            bits = next(incoming)
            if bits > 0x7F:
                more = next(incoming)
                bits += (more << 7) - 0x80
                if more > 0x7F:
                    bits += (read_unsigned() - 1) << 14
            arguments += (bits >> 1 ^ -(bits & 1),)
            count -= 1
        add((method, arguments))
    return calls
