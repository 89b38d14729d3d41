package easy;
import java.util.*;

public class _225 {
    public static class MyStack {
        Queue<Integer> q1 = new ArrayDeque<>();
        Queue<Integer> q2 = new ArrayDeque<>();
        int top;
        public void push(int x) { q1.offer(top = x); }
        public int pop() {
            while (q1.size() > 1) {
                top = q1.poll();
                q2.offer(top);
            }
            var t = q1; q1 = q2; q2 = t;
            return q2.poll();
        }
        public int top() { return top; }
        public boolean empty() { return q1.size() == 0; }
    }
    public static void main(String... args) {
        MyStack s = new MyStack();
        List.of(1, 2).forEach(s::push);
        System.out.println(s.pop());
    }
}
