class MinStack:
    def __init__(s): s.a=[]; s.f=partial(min,s.a)
    def push(s,x): s.a.append(x)
    def pop(s): s.a.pop()
    def top(s): return s.a[-1]
    def getMin(s): return s.f()
