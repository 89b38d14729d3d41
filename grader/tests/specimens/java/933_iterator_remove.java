import java.util.*;
class RecentCounter {
    List<Integer> pings = new LinkedList<>();
    public int ping(int t) {
        pings.add(t);
        for (Iterator<Integer> it = pings.iterator(); it.hasNext(); ) {
            if (it.next() >= t - 3000) break;
            it.remove();
        }
        return pings.size();
    }
}
