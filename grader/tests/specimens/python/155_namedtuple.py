from typing import List, NamedTuple

class Entry(NamedTuple):
    value: int
    low: int

class MinStack:
    def __init__(self) -> None:
        self.data: List[Entry] = []

    def push(self, val: int) -> None:
        self.data.append(Entry(val, min([val] + [e.low for e in self.data[-1:]])))

    def pop(self) -> None:
        del self.data[-1:]

    def top(self) -> int:
        return self.data[-1].value

    def getMin(self) -> int:
        return self.data[-1].low
