package leetcode.editor.en;

import java.util.Stack;

public class ImplementQueueUsingStacks {
    public static void main(String[] args) {
        MyQueue q = new ImplementQueueUsingStacks().new MyQueue();
        q.push(1);
        System.out.println(q.pop());
    }

    //leetcode submit region begin(Prohibit modification and deletion)
    class MyQueue {
        private final Stack<Integer> s1, s2;
        private int front;

        public MyQueue() {
            s1 = new Stack<>();
            s2 = new Stack<>();
        }
        public void push(int x) {
            if (s1.empty()) front = x;
            s1.add(x);
        }
        public int pop() {
            if (s2.empty()) {
                while (!s1.empty()) s2.push(s1.pop());
            }
            return s2.pop();
        }
        public int peek() { return s2.empty() ? front : s2.lastElement(); }
        public boolean empty() { return s1.empty() && s2.empty(); }
    }
    //leetcode submit region end(Prohibit modification and deletion)
}
