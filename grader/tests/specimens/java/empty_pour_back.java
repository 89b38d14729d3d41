import java.util.*;
public class TwoStackQueue<T> {
    Stack<T> main = new Stack<>(), temp = new Stack<>();
    T front;
    public void enqueue(T x) { if (main.empty()) front = x; main.push(x); }
    public T dequeue() {
        if (main.empty()) return null;
        while (!main.empty()) temp.push(main.pop());
        T x = temp.pop();
        front = temp.empty() ? null : temp.peek();
        while (!temp.empty()) main.push(temp.pop());
        return x;
    }
    public T peek() { return front; }
    public int size() { return main.size(); }
    public boolean isEmpty() { return main.empty(); }
}
