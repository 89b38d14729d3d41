class FreqStack {
    List<Integer> all = new ArrayList<>();
    Map<Integer, Integer> cnt = new HashMap<>();
    public void push(int val) { all.add(val); cnt.merge(val, 1, Integer::sum); }
    public int pop() {
        int best = Collections.max(cnt.values());
        int i = all.size() - 1;
        while (cnt.get(all.get(i)) != best) i--;
        cnt.merge(all.get(i), -1, Integer::sum);
        return all.remove(i);
    }
}
