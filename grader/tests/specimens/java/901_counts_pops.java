class StockSpanner {
    Deque<Integer> st = new ArrayDeque<>();
    public int next(int price) {
        int span = 1;
        while (!st.isEmpty() && st.peek() <= price) { st.pop(); span++; }
        st.push(price);
        return span;
    }
}
