import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

class MyQueue {
    private final List<Integer> back = new ArrayList<>();
    private final List<Integer> front = new ArrayList<>();

    private static <T> T take(List<T> s) { return s.remove(s.size() - 1); }

    private void refill() {
        if (!front.isEmpty()) return;
        IntStream.range(0, back.size()).forEach(i -> front.add(take(back)));
    }
    public void push(int x) { back.add(x); }
    public int pop() { refill(); return take(front); }
    public int peek() { refill(); return front.get(front.size() - 1); }
    public boolean empty() { return back.isEmpty() && front.isEmpty(); }
}
