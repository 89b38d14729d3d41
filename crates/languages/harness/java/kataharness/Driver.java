package kataharness;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Performs the grader's traces, and reports what came of each call: see docs/protocol.md. */
public final class Driver implements Runnable {
    /** The few lines that are written for each answer, to call it. */
    public interface Adapter {
        Object make(long[] arguments) throws Throwable;

        Object call(Object instance, int method, long[] arguments) throws Throwable;
    }

    private static final int NEW = 0, SECOND = 3, FIRST = 4;
    private static final int CREATED = 0, RETURNED = 1, DROPPING = 2, RAISED = 3, ENDED = 4;
    private static final int WORKED = 8, USED = 9;
    private static final int NOTHING = 0, NONE = 1, NUMBER = 2, FLAG = 4, OTHER = 7;

    private final Adapter adapter;
    private final Kata kata;
    private final Kata.Method[] methods = new Kata.Method[256];
    private final long[] arguments = new long[6];
    private boolean isUnbuffered, reportsSteps;
    private long stepBudget, unreadCalls;

    /** The instances that are alive, the items that each should hold, and the one being called. */
    private final Object[] instances = new Object[2];
    private final int[] held = new int[2];
    private int current;

    private Driver(Adapter adapter, Kata kata) {
        this.adapter = adapter;
        this.kata = kata;
        for (Kata.Method method : kata.methods) methods[method.number] = method;
    }

    /** Starts with no answer, which shows whether Java works here. */
    public static void main(String[] kata) {
        serve(null, kata);
    }

    public static void serve(Adapter adapter, String[] kata) {
        Console.install();
        Driver driver = new Driver(adapter, new Kata(kata));
        new Thread(null, driver, "answer", Long.getLong("kata.stack")).start();
    }

    @Override public void run() {
        while (true) {
            Console.isOn = Channel.readByte() == 1;
            isUnbuffered = Channel.readByte() == 1;
            long traces = Channel.readUnsigned();
            reportsSteps = Channel.readByte() == 1;
            stepBudget = reportsSteps ? Channel.readUnsigned() : -1;
            boolean isSummed = Channel.readByte() == 1;
            Channel.readByte(); // The heap is never surveyed,
            Channel.readByte(); // and a read is always reported.
            Watch.isOn = kata.watchesContainers && !isSummed;
            Steps.isShiftFree = kata.watchesContainers;
            for (; traces > 0; traces--) performTrace();
            Channel.flush();
        }
    }

    private void performTrace() {
        unreadCalls = Channel.readUnsigned();
        Steps.reset();
        Watch.reset();
        try {
            performCalls();
            send(DROPPING);
            Watch.dropAll();
            if (reportsSteps) {
                // Of the footprint, only the steps can be seen.
                for (int part : new int[] {USED, 0, 0, 0}) Channel.write(part);
                Channel.writeUnsigned(Steps.all());
            }
        } catch (Throwable thrown) {
            instances[0] = instances[1] = null;
            Thrown.haltIfExhausted(thrown);
            Channel.write(RAISED);
            Thrown.write(thrown);
        }
        send(ENDED);
        while (unreadCalls > 0) readCall();
    }

    private void performCalls() throws Throwable {
        int method = readCall();
        long[] given = method == NEW ? arguments.clone() : kata.defaults;
        instances[0] = instances[1] = null;
        make(0, given);
        send(CREATED);
        for (; method >= 0; method = readCall()) {
            if (method != NEW && Long.compareUnsigned(Steps.all(), stepBudget) > 0) return;
            long before = Steps.charged();
            Object reply = null;
            if (method == SECOND) {
                make(1, given);
            } else if (method == FIRST) {
                instances[1] = null;
                current = 0;
                Watch.mayHaveGarbage = true;
            } else if (method != NEW) {
                reply = call(methods[method]);
            }
            Watch.dropGarbage(instances);
            if (reportsSteps) {
                Channel.write(WORKED);
                Channel.writeUnsigned(Steps.charged() - before);
            }
            Channel.write(RETURNED);
            if (methods[method] != null && methods[method].replies) writeReply(reply);
            else Channel.write(NOTHING);
            if (isUnbuffered) Channel.flush();
        }
    }

    /** The method of the trace's next call, or -1 after the last. */
    private int readCall() {
        if (unreadCalls == 0) return -1;
        unreadCalls--;
        int method = Channel.readByte();
        int count = Channel.readByte();
        for (int i = 0; i < count; i++) arguments[i] = Channel.readValue();
        return method;
    }

    private void make(int instance, long[] given) throws Throwable {
        instances[instance] = adapter.make(given);
        held[instance] = 0;
        current = instance;
        Watch.mayHaveGarbage = false;
    }

    private Object call(Kata.Method method) throws Throwable {
        boolean isEmpty = held[current] == 0;
        held[current] = Math.max(0, held[current] + method.change);
        try {
            Object reply = adapter.call(instances[current], method.number, arguments);
            return method.replies ? unwrap(reply) : null;
        } catch (Exception thrown) {
            if (method.isOptional && isEmpty && Thrown.maySayEmpty(thrown)) return null;
            throw thrown;
        }
    }

    /** The reply as a number, a flag or null, if it stands for one. */
    private static Object unwrap(Object reply) {
        if (reply == null || reply instanceof Number || reply instanceof Boolean) return reply;
        if (reply instanceof Optional) return unwrap(((Optional<?>) reply).orElse(null));
        if (reply instanceof OptionalInt) {
            return ((OptionalInt) reply).isPresent() ? ((OptionalInt) reply).getAsInt() : null;
        }
        if (reply instanceof OptionalLong) {
            return ((OptionalLong) reply).isPresent() ? ((OptionalLong) reply).getAsLong() : null;
        }
        if (reply instanceof String && ((String) reply).matches("-?\\d{1,18}")) {
            return Long.valueOf((String) reply);
        }
        return reply;
    }

    private static void writeReply(Object reply) {
        if (reply instanceof Number) {
            Channel.write(NUMBER);
            Channel.writeValue(((Number) reply).longValue());
        } else if (reply instanceof Boolean) {
            Channel.write(FLAG);
            Channel.write((Boolean) reply ? 1 : 0);
        } else {
            Channel.write(reply == null ? NONE : OTHER);
        }
    }

    private void send(int message) {
        Channel.write(message);
        if (isUnbuffered) Channel.flush();
    }
}
