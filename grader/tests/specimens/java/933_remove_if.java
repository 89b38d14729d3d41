class RecentCounter {
    Queue<Integer> q = new ArrayDeque<>();
    public int ping(int t) {
        q.add(t);
        q.removeIf(x -> x < t - 3000);
        return q.size();
    }
}
