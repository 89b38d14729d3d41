class ChequeQueue:
    __slots__ = ("front", "back")

    def __init__(self):
        self.front, self.back = [], []

    def __fix(self):
        if self.front:
            return
        while self.back:
            self.front.append(self.back.pop())

    def enqueue(self, cheque):
        self.back.append(cheque)
        self.__fix()

    def dequeue(self):
        try:
            return self.front.pop()
        except IndexError:
            return None
        finally:
            self.__fix()

    def peek(self):
        return self.front[-1] if self.front else None

    def is_empty(self):
        return not self.front

    def __len__(self):
        return sum(map(len, (self.front, self.back)))
