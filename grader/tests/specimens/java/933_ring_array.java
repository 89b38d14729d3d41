class RecentCounter {
    static final int M = 3002;
    final int[] ring = new int[M];
    int l, r;
    public int ping(int t) {
        ring[r++ % M] = t;
        while (ring[l % M] + 3000 < t) l++;
        return r - l;
    }
}
