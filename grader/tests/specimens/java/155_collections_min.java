import java.util.*;
class MinStack {
    ArrayList<Integer> l = new ArrayList<>();
    int min = Integer.MAX_VALUE;
    public void push(int val) { l.add(val); min = Math.min(min, val); }
    public void pop() {
        int x = l.remove(l.size() - 1);
        if (x == min) min = l.isEmpty() ? Integer.MAX_VALUE : Collections.min(l);
    }
    public int top() { return l.get(l.size() - 1); }
    public int getMin() { return min; }
}
