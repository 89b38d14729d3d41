"""Stands in for the classes of `queue`. Their locks would take most of a check's time."""

from __future__ import annotations

import heapq
import queue
import time

from costs import STATEMENT, call, size, tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


def _wait(error: type[Exception], block: bool, timeout: float | None) -> NoReturn:
    """No other thread is going to help."""
    if block:
        time.sleep(3600 if timeout is None else timeout)
    raise error


def classes(row: type, ring: type) -> dict[str, type]:
    """The classes, by name. They keep their entries in these types of list and deque."""

    class Queue(queue.Queue["Any"]):
        def __init__(self, maxsize: int = 0) -> None:
            self.maxsize = maxsize
            self._init(maxsize)

        def __getattr__(self, name: str) -> Any:
            """The locks are made for the rare answer that wants them."""
            return vars(self).setdefault(name, getattr(queue.Queue(), name))

        def _init(self, maxsize: int) -> None:
            self.queue = ring()

        def qsize(self) -> int:
            return len(self.queue)

        def empty(self) -> bool:
            return not self.queue

        def full(self) -> bool:
            return 0 < self.maxsize <= len(self.queue)

        def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:
            tally.steps += 2 * STATEMENT
            if self.maxsize > 0 and self.full():
                _wait(queue.Full, block, timeout)
            self._put(item)

        def get(self, block: bool = True, timeout: float | None = None) -> Any:
            tally.steps += 2 * STATEMENT
            if not size(self.queue):
                self.empty()
                _wait(queue.Empty, block, timeout)
            return self._get()

        def task_done(self) -> None:
            pass

    class LifoQueue(Queue):
        def _init(self, maxsize: int) -> None:
            self.queue = row()

        def _get(self) -> Any:
            return self.queue.pop()

    class PriorityQueue(Queue):
        def _init(self, maxsize: int) -> None:
            self.queue = []

        def _put(self, item: Any) -> None:
            call(heapq.heappush, self.queue, item)

        def _get(self) -> Any:
            return call(heapq.heappop, self.queue)

    class SimpleQueue(Queue):
        pass

    stand_ins: list[type] = [Queue, LifoQueue, PriorityQueue, SimpleQueue]
    for stand_in in stand_ins:
        stand_in.__qualname__ = stand_in.__name__
    return {stand_in.__name__: stand_in for stand_in in stand_ins}
