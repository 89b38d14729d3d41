import java.util.Stack;
public class QueueUsingStacks {
    Stack<Integer> s1 = new Stack<>();
    Stack<Integer> s2 = new Stack<>();
    void enqueue(int x) { s1.push(x); }
    int dequeue() { peek(); return s2.pop(); }
    int peek() {
        if (s2.empty()) while (!s1.empty()) s2.push(s1.pop());
        return s2.peek();
    }
    int size() { return s1.size() + s2.size(); }
    boolean isEmpty() { return s1.empty() && s2.empty(); }
    public static void main(String[] args) {
        QueueUsingStacks q = new QueueUsingStacks();
        q.enqueue(5);
        System.out.println(q.dequeue());
    }
}
