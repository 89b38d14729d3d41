class MyQueue(object):

	def __init__(self):
		self.s1 = deque()
		self.s2 = deque()

	def push(self, x):
		self.s1.append(x)

	def pop(self):
		if not self.s2:
			while self.s1:
				self.s2.append(self.s1.pop())
		return self.s2.pop()

	def peek(self):
		if self.s2:
			return self.s2[-1]
		while self.s1:
			self.s2.append(self.s1.pop())
		res = self.s2[-1]
		# peek must not change anything
		while self.s2:
			self.s1.append(self.s2.pop())
		return res

	def empty(self):
		return not self.s1 and not self.s2
