import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
class RecentCounter {
    private final Queue<Integer> q = new ConcurrentLinkedQueue<>();
    public int ping(int t) {
        q.offer(t);
        while (q.peek() < t - 3000) q.poll();
        return q.size();
    }
}
