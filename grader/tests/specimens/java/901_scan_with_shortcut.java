class StockSpanner {
    List<Integer> p = new ArrayList<>();
    int max = 0;
    public int next(int price) {
        p.add(price);
        if (price >= max) { max = price; return p.size(); } // avoids TLE
        int i = p.size() - 1;
        while (p.get(i) <= price) i--;
        return p.size() - 1 - i;
    }
}
