package kataharness;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Counts steps. The answer is edited to call in here, and what takes a value hands it back.
 *
 * <p>Each weight is about the nanoseconds that the work takes at worst, so that a budget of steps
 * ends long before the clock does. Copying or allocating one slot is one step.
 */
public final class Steps {
    private static final int BLOCK = 8, VISIT = 4;

    /** A shorter string is free, or else the digits of a number would be a cost that grows. */
    private static final int SHORT_TEXT = 64;

    /** Whether a list's ends are for the kata's rules to judge. */
    static boolean isShiftFree;

    private static long all, excused, freeSince;
    private static int freeDepth, rangeStart;

    private Steps() {}

    static void reset() { all = excused = freeDepth = 0; }

    static long all() { return all; }

    static long charged() { return all - excused; }

    static boolean isFree() { return freeDepth > 0; }

    /** One pass through a method or a loop, or one call of the library. */
    public static void take() { all += BLOCK; }

    public static void beginFree() { if (freeDepth++ == 0) freeSince = all; }

    public static void endFree() { if (--freeDepth == 0) excused += all - freeSince; }

    /** This many slots are copied or allocated. */
    public static int slots(int count) {
        all += Math.max(count, 0);
        return count;
    }

    public static int from(int start) { return rangeStart = start; }

    public static int to(int end) {
        visit(end - rangeStart);
        return end;
    }

    public static <T> T call(T receiver) {
        take();
        return receiver;
    }

    /** A call that finds one key. */
    public static <T> T search(T receiver) {
        if (receiver instanceof SortedMap || receiver instanceof SortedSet) descend(receiver);
        return call(receiver);
    }

    /** A call that goes through the whole of a container or an array. */
    public static <T> T scan(T whole) {
        visit(sizeOf(whole));
        return call(whole);
    }

    /** A string, an array or a container has been built. */
    public static <T> T built(T whole) {
        int size = sizeOf(whole);
        if (whole instanceof String) visit(size - SHORT_TEXT);
        else slots(size);
        return call(whole);
    }

    /** An array has been allocated, with any arrays in it. */
    public static <T> T allocated(T array) {
        if (array instanceof Object[] && sizeOf(array) > 0 && ((Object[]) array)[0] != null) {
            for (Object row : (Object[]) array) allocated(row);
        }
        return built(array);
    }

    /** A stream takes a step for each element that is drawn from it. */
    public static <T> Stream<T> flowing(Stream<T> stream) { return stream.peek(element -> take()); }

    public static IntStream flowing(IntStream stream) { return stream.peek(element -> take()); }

    public static LongStream flowing(LongStream stream) { return stream.peek(element -> take()); }

    public static DoubleStream flowing(DoubleStream stream) { return stream.peek(element -> take()); }

    static void visit(int elements) { all += (long) VISIT * Math.max(elements, 0); }

    /** From the root of a tree or a heap to a leaf. */
    static void descend(Object tree) {
        all += BLOCK * (Integer.SIZE - Integer.numberOfLeadingZeros(sizeOf(tree)));
    }

    static int sizeOf(Object whole) {
        if (whole instanceof String) return ((String) whole).length();
        if (whole != null && whole.getClass().isArray()) return Array.getLength(whole);
        if (whole == null || isOwn(whole)) return 0;
        if (whole instanceof Collection) return ((Collection<?>) whole).size();
        return whole instanceof Map ? ((Map<?, ?>) whole).size() : 0;
    }

    /** Whether the answer's own code does this object's work, and so counts it. */
    static boolean isOwn(Object object) {
        Class<?> type = object.getClass();
        while (type.getClassLoader() != null) type = type.getSuperclass();
        return type == Object.class || Modifier.isAbstract(type.getModifiers());
    }
}
