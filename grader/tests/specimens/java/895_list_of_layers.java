import java.util.*;
public class FreqStack {
    private final List<Deque<Integer>> layers = new ArrayList<>();
    private final Hashtable<Integer, Integer> count = new Hashtable<>();
    public void push(int val) {
        int c = count.getOrDefault(val, 0);
        count.put(val, c + 1);
        if (c == layers.size()) layers.add(new ArrayDeque<>());
        layers.get(c).push(val);
    }
    public int pop() {
        var top = layers.get(layers.size() - 1);
        int val = top.pop();
        System.out.println("popped " + val);
        if (top.isEmpty()) layers.remove(layers.size() - 1);
        count.put(val, count.get(val) - 1);
        return val;
    }
}
