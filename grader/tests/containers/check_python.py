"""A seeded property: rewritten code on watched containers does just what the original does."""

from __future__ import annotations

import ast
import random
from typing import Any

import loading
import wire
from costs import ANSWER
from rewriting import Counting, Watching

# Each is the body of a function of two containers, an index, a count and a value.
EITHER = """\
return a.append(x)
return a.pop()
return len(a), bool(a), x in a, x not in a, a == b, a != b
return a[i]
a[i] = x
del a[i]
return a.insert(i, x)
return a.remove(x)
return a.extend(b)
return a.extend(y + 1 for y in b)
a += b
return a + b
return a * (n % 3)
return a.reverse()
return a.clear()
return a.copy()
return a.index(x)
return a.count(x)
return list(a), list(reversed(a)), sorted(a), sum(a), repr(a), any(a), all(a)
return min(a), max(a, key=lambda y: -y)
first, *rest = a; return first, rest, [*a, x]
return [y * 2 for y in a if y != x]
return b.append(a.pop())"""
LIST = """\
return a.pop(i)
return a[i:n]
return a[::-1], a[:], a[1:], a[:-1], a[::2]
del a[i:n]
del a[::2]
a[i:n] = b
a[len(a):] = [x, x]
return a.sort()
return [x] + a
return heapq.heappush(a, x)"""
DEQUE = """\
return a.popleft()
return a.appendleft(x)
return a.extendleft(list(b))
return a.rotate(i)
return a.maxlen"""
QUEUE = """\
return a.put_nowait(x)
return a.put(x, block=False)
return a.get_nowait()
return b.put_nowait(a.get(False))
return a.qsize(), a.empty()"""

KINDS = {
    "[]": f"{EITHER}\n{LIST}",
    "deque()": f"{EITHER}\n{DEQUE}",
    "deque([1, 2], 4)": f"{EITHER}\n{DEQUE}",
    "queue.Queue(3)": QUEUE,
    "queue.LifoQueue()": QUEUE,
    "queue.PriorityQueue()": QUEUE,
    "queue.SimpleQueue()": QUEUE,
}


def module(making: str, operations: list[str]) -> str:
    lines = ["import heapq, queue", "from collections import deque", "class Subject:"]
    lines.append(f"    def make(): return {making}")
    lines += [f"    def do{at}(a, b, i, n, x): {body}" for at, body in enumerate(operations)]
    return "\n".join(lines)


def versions(source: str) -> list[Any]:
    """The class as it is written, as it is counted, and as it is watched too."""
    names: dict[str, Any] = {}
    exec(source, names)
    tree = ast.parse(source)
    found = [names["Subject"]]
    for rewriter in (Counting(tree), Watching()):
        tree = ast.fix_missing_locations(rewriter.visit(tree))
        code = compile(tree, ANSWER, "exec")
        found.append(loading.load(code, "Subject", isinstance(rewriter, Watching)))
    return found


def history(subject: Any, operations: list[str], seed: int) -> list[str]:
    dice, pair, seen = random.Random(seed), [subject.make(), subject.make()], []
    for _ in range(60):
        wire.outgoing.clear()
        dice.shuffle(pair)
        at = dice.choice([0, dice.randrange(len(operations))])
        numbers = dice.randint(-4, 4), dice.randint(-4, 6), dice.randint(0, 3)
        try:
            result = repr(getattr(subject, f"do{at}")(*pair, *numbers))
        except Exception as error:
            result = type(error).__name__
        if any(hasattr(each, "__len__") and len(each) > 200 for each in pair):
            break
        held = [list(each) for each in pair if hasattr(each, "__iter__")]
        seen.append(f"`{operations[at]}` with {numbers} gave {result}, and left {held}")
    return seen


def main() -> None:
    for making, bodies in KINDS.items():
        operations = bodies.splitlines()
        real, *rewritten = versions(module(making, operations))
        for seed in range(60):
            expected = history(real, operations, seed)
            for subject in rewritten:
                for wanted, got in zip(expected, history(subject, operations, seed)):
                    assert got == wanted, f"{making}, seed {seed}:\n{got}\n{wanted}"


if __name__ == "__main__":
    main()
