package kataharness;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Stack;
import java.util.Vector;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;

/** Sends the events of one container. */
final class Watch {
    static final int FRONT = 0, BACK = 1, MIDDLE = -1;

    private static final int MADE = 20, ADDED = 21, ADDED_IN_BULK = 22, REMOVED = 23, EMPTIED = 24;
    private static final int READ = 25, LOOKED = 26, WALKED = 27, ESCAPED = 28;
    private static final int COPYING = 30, COPIED = 31, DROPPED = 32, REVERSING = 52;
    private static final int SEQUENCE = 2, NUMBER = 1, WRAPPED = 3, OTHER = 4, INTEGER = 5;

    /** These keep their entries in a row, and are no view of another. A subclass may do anything. */
    private static final Set<Class<?>> SEQUENCES = Set.of(
        ArrayDeque.class, ArrayList.class, LinkedList.class, Stack.class, Vector.class,
        ArrayBlockingQueue.class, ConcurrentLinkedDeque.class, ConcurrentLinkedQueue.class,
        LinkedBlockingDeque.class, LinkedBlockingQueue.class);

    /** Stands for any container whose events are not wanted. */
    private static final Watch SILENT = new Watch(null);

    static boolean isOn, mayHaveGarbage;

    /** This trace's, both by container and in the order that they were met. */
    private static Map<Object, Watch> byContainer;
    private static final List<Watch> ALL = new ArrayList<>();
    private static int lastNumber;

    private final Collection<?> container;
    /** The size is what the grader believes, and the line is that of the current call. */
    private int number, size, line;

    private Watch(Collection<?> container) {
        this.container = container;
    }

    static void reset() {
        byContainer = new IdentityHashMap<>(4);
        ALL.clear();
        lastNumber = 0;
    }

    /** The watch on an object that is about to be used, on this line of the answer. */
    static Watch on(Object object, int line) {
        if (!isOn || object == null) return SILENT;
        Watch watch = byContainer.get(object);
        if (watch == null) {
            if (!SEQUENCES.contains(object.getClass())) return SILENT;
            watch = new Watch((Collection<?>) object);
            byContainer.put(object, watch);
            ALL.add(watch);
            watch.line = line;
            watch.addedInBulk(watch.container);
        }
        watch.line = line;
        // It has been changed in a way that was not seen, so nothing more can be said about it.
        if (watch.size != watch.container.size()) watch.escaped();
        return watch;
    }

    /** Java drops nothing at a known time, so this looks for what the instances cannot reach. */
    static void dropGarbage(Object[] instances) {
        if (!isOn || !mayHaveGarbage) return;
        mayHaveGarbage = false;
        Set<Object> reached = Reach.from(instances);
        List<Watch> watches = new ArrayList<>(ALL);
        ALL.clear();
        for (Watch watch : watches) {
            if (reached.contains(watch.container)) ALL.add(watch);
            else byContainer.remove(watch.container).beginIfKnown(DROPPED);
        }
    }

    static void dropAll() {
        for (Watch watch : ALL) watch.beginIfKnown(DROPPED);
    }

    static int endAt(int index, int size) {
        return index == 0 ? FRONT : index == size - 1 ? BACK : MIDDLE;
    }

    void added(int end, Object entry) {
        if (end == MIDDLE) {
            rearranged();
        } else if (open() && begin(ADDED)) {
            Channel.write(end);
            writeEntry(entry);
        }
    }

    void addedInBulk(Iterable<?> entries) {
        if (this == SILENT) return;
        for (Object entry : entries) {
            if (open() && begin(ADDED_IN_BULK)) writeEntry(entry);
        }
    }

    void removed(int end) {
        if (end == MIDDLE) {
            rearranged();
        } else if (begin(REMOVED)) {
            size = Math.max(size - 1, 0);
            Channel.write(end);
            Channel.writeUnsigned(line);
        }
    }

    void emptied() {
        if (beginIfKnown(EMPTIED)) size = 0;
    }

    void read() { begin(READ); }

    /** To print, an answer may look anywhere. */
    void looked(int end) {
        if (Steps.isFree() || !begin(LOOKED)) return;
        Channel.write(end == MIDDLE ? 0 : 1);
        if (end != MIDDLE) Channel.write(end);
        Channel.writeUnsigned(line);
    }

    void walked(int end, int seen) {
        if (Steps.isFree() || !begin(WALKED)) return;
        Channel.write(end);
        Channel.writeUnsigned(seen);
        Channel.writeUnsigned(Math.max(size - seen - 1, 0));
        Channel.writeUnsigned(line);
    }

    void walkedWhole() {
        for (int seen = 0; seen < size; seen++) walked(FRONT, seen);
    }

    void escaped() {
        if (!open() || !begin(ESCAPED)) return;
        size = container.size();
        Channel.write(1);
        Channel.writeUnsigned(line);
    }

    void reversing() {
        if (beginIfKnown(REVERSING)) Channel.writeUnsigned(line);
    }

    void copying() { begin(COPYING); }

    void copied() { beginIfKnown(COPIED); }

    /** Every entry has left, and these have come in their place. */
    void refilled(Iterable<?> entries) {
        copying();
        emptied();
        addedInBulk(entries);
        copied();
    }

    private void rearranged() {
        looked(MIDDLE);
        refilled(container);
    }

    /** Gives it a number, if it has none and is to be heard. */
    private boolean open() {
        if (this == SILENT) return false;
        if (number == 0) {
            number = ++lastNumber;
            Channel.write(MADE);
            Channel.write(SEQUENCE);
        }
        return true;
    }

    private boolean begin(int event) {
        if (this == SILENT) return false;
        Channel.write(event);
        Channel.writeUnsigned(number);
        return true;
    }

    private boolean beginIfKnown(int event) { return number != 0 && begin(event); }

    private void writeEntry(Object entry) {
        size++;
        if (entry instanceof Number && entry.getClass().getClassLoader() == null) {
            Channel.write(entry instanceof Integer || entry instanceof Byte ? NUMBER : INTEGER);
            Channel.writeValue(((Number) entry).longValue());
        } else if (entry == null || entry instanceof Collection) {
            Channel.write(OTHER);
        } else {
            Channel.write(WRAPPED);
            Channel.writeUnsigned(1);
        }
        Channel.writeUnsigned(line);
    }
}
