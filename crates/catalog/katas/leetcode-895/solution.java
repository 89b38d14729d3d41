// LeetCode 895: a stack that pops its most frequent value.
//
// The first copy of a value goes on the first level, its second copy on the
// second, and so on. The highest level then holds just the most frequent values.
// Each level is a stack, so the newest of them is on top, and nothing is ever
// searched or sorted.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A stack that gives its most frequent value first, and the newest of those. */
class FreqStack {
    /** How many copies of each value there are. */
    private final Map<Integer, Integer> counts = new HashMap<>();

    /** No level is empty. */
    private final List<Deque<Integer>> levels = new ArrayList<>();

    /** Puts {@code val} on top. */
    public void push(int val) {
        int count = counts.merge(val, 1, Integer::sum);
        if (count > levels.size()) {
            levels.add(new ArrayDeque<>());
        }
        levels.get(count - 1).push(val);
    }

    /** Removes the most frequent value. Of several, it takes the one nearest the top. */
    public int pop() {
        int highest = levels.size() - 1;
        int val = levels.get(highest).pop();
        if (levels.get(highest).isEmpty()) {
            levels.remove(highest);
        }
        counts.merge(val, -1, Integer::sum);
        return val;
    }
}
