class FreqStack {
    Map<Integer, Integer> freq = new HashMap();
    Map<Integer, Stack<Integer>> group = new HashMap();
    int maxfreq;
    public void push(int x) {
        int f = freq.merge(x, 1, Integer::sum);
        maxfreq = Math.max(maxfreq, f);
        group.computeIfAbsent(f, z -> new Stack()).push(x);
    }
    public int pop() {
        int x = group.get(maxfreq).pop();
        freq.compute(x, (k, v) -> v == 1 ? null : v - 1);
        if (group.get(maxfreq).size() == 0) maxfreq--;
        return x;
    }
}
