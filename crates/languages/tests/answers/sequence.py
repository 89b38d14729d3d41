"""Its lines are where `sequence.rs` has them."""

from collections import deque


class Subject:
    def __init__(self):
        self.numbers = deque()

    def put(self, number):
        self.numbers.append(number)

    def take(self):

        oldest = self.numbers[0]
        self.numbers.popleft()
        return oldest
