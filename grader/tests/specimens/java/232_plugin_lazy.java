/*
 * @lc app=leetcode.cn id=232 lang=java
 * [232] 用栈实现队列
 */
// @lc code=start
class MyQueue {
    Deque<Integer> in = new LinkedList<Integer>(), out = new LinkedList<Integer>();
    /** Push element x to the back of queue. */
    public void push(int x) { in.offerFirst(x); }
    public int pop() {
        peek();
        return out.pollFirst();
    }
    public int peek() {
        if (out.peek() == null)
            while (in.size() > 0) out.push(in.poll());
        return out.getFirst();
    }
    public boolean empty() { return in.isEmpty() && out.isEmpty(); }
}
// @lc code=end
