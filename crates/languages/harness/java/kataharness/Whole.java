package kataharness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What the library does to a whole container or array. Each method hands back what it is given. */
public final class Whole {
    private static boolean isCopying;

    private Whole() {}

    /** Every entry is about to be read. */
    public static <T> T read(int line, T whole) {
        Watch.on(whole, line).walkedWhole();
        return Steps.scan(whole);
    }

    /** It goes to code that may do anything with it, at no cost that is known. */
    public static <T> T lend(int line, T whole) {
        if (!Steps.isFree()) Watch.on(whole, line).escaped();
        return whole;
    }

    /** Every entry is about to be moved, in a way that is not seen. */
    public static <T> T change(int line, T whole) {
        return lend(line, Steps.scan(whole));
    }

    public static <T extends List<?>> T reverse(int line, T list) {
        if (Watch.isOn && list != null && !Steps.isOwn(list)) {
            Watch watch = Watch.on(list, line);
            List<?> reversed = new ArrayList<>(list);
            Collections.reverse(reversed);
            watch.reversing();
            watch.refilled(reversed);
        }
        return Steps.scan(list);
    }

    /** Its entries are about to go, in order, into the container that is made next. */
    public static <T> T copy(int line, T whole) {
        Watch.on(whole, line).copying();
        isCopying = true;
        return Steps.scan(whole);
    }

    /** It has just been made, perhaps to replace another. */
    public static <T> T made(int line, T whole) {
        Watch watch = Watch.on(whole, line);
        if (isCopying) watch.copied();
        isCopying = false;
        Watch.mayHaveGarbage = true;
        return Steps.built(whole);
    }
}
