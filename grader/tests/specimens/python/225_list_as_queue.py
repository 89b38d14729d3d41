class MyStack(object):

    def __init__(self):
        """
        Initialize your data structure here.
        """
        self.queue = []

    def push(self, x):
        tmp = [x]
        while self.queue != []:
            tmp.append(self.queue.pop(0))
        self.queue = tmp

    def pop(self):
        return self.queue.pop(0)

    def top(self):
        return self.queue[0]

    def empty(self):
        return True if len(self.queue) == 0 else False
