from __future__ import annotations
from dataclasses import dataclass, field


@dataclass
class MyQueue:
    inbox: list[int] = field(default_factory=list)
    outbox: list[int] = field(default_factory=list)

    def push(self, x: int) -> None:
        self.inbox.append(x)

    def pop(self) -> int:
        self.peek()
        return self.outbox.pop(-1)

    def peek(self) -> int:
        if not self.outbox:
            self.outbox = [self.inbox.pop() for _ in range(len(self.inbox))]
        return self.outbox[-1]

    def empty(self) -> bool:
        return not any([self.inbox, self.outbox])


obj = MyQueue()
obj.push(4)
print(obj.peek(), obj.pop(), obj.empty())
