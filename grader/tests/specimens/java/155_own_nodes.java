package design;

class MinStack {
    private Node head = new Node(0, Integer.MAX_VALUE, null);
    public void push(int x) { head = new Node(x, Math.min(x, head.min), head); }
    public void pop() { head = head.next; }
    public int top() { return head.val; }
    public int getMin() { return head.min; }
}

class Node {
    final int val, min;
    final Node next;
    Node(int val, int min, Node next) { this.val = val; this.min = min; this.next = next; }
}

public class Main {
    public static void main(String[] args) {
        MinStack m = new MinStack();
        m.push(-2);
        System.out.println(m.getMin());
    }
}
