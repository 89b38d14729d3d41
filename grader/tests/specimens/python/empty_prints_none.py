class Queue:
    def __init__(self):
        self.s1 = []
        self.s2 = []
    def enqueue(self, data):
        self.s1.append(data)
    def shift(self):
        if len(self.s2) == 0:
            while len(self.s1) > 0:
                self.s2.append(self.s1.pop())
    def dequeue(self):
        if self.is_empty():
            print("Queue underflow!")
            return
        self.shift()
        return self.s2.pop()
    def peek(self):
        if self.is_empty():
            print("Nothing here")
            return
        self.shift()
        return self.s2[-1]
    def size(self):
        return len(self.s1) + len(self.s2)
    def is_empty(self):
        return self.size() == 0

q = Queue()
q.enqueue(10)
print(q.dequeue())
print(q.dequeue())
