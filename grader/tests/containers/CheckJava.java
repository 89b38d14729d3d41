package kataharness;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Stack;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A seeded property: each call through {@link Counted} does just what the container's own does. */
final class CheckJava {
    private static final List<Supplier<Collection<Integer>>> KINDS = List.of(
        ArrayDeque::new, ArrayList::new, LinkedList::new, Stack::new, PriorityQueue::new,
        ConcurrentLinkedDeque::new, () -> new ArrayBlockingQueue<>(5));

    private CheckJava() {}

    public static void main(String[] unused) throws ReflectiveOperationException {
        Watch.isOn = true;
        for (Supplier<Collection<Integer>> kind : KINDS) {
            List<Method> methods = sharedWith(kind.get().getClass());
            if (methods.size() < 10) throw new AssertionError("too few methods: " + methods);
            for (int seed = 0; seed < 100; seed++) compare(kind, methods, seed);
        }
    }

    /** The methods of {@link Counted} that `type` has too, but for those that may wait for ever. */
    private static List<Method> sharedWith(Class<?> type) {
        List<Method> shared = new ArrayList<>();
        for (Method method : Counted.class.getDeclaredMethods()) {
            if (!Modifier.isPublic(method.getModifiers()) || method.getName().matches("put|take")) continue;
            boolean isShared = Stream.of(type.getMethods()).anyMatch(own -> own.getName().equals(method.getName())
                && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
            if (isShared) shared.add(method);
        }
        shared.sort(Comparator.comparing(Method::toString));
        return shared;
    }

    private static void compare(Supplier<Collection<Integer>> kind, List<Method> methods, int seed)
        throws ReflectiveOperationException {
        Watch.reset();
        Random dice = new Random(seed);
        Collection<Integer> real = kind.get(), counted = kind.get();
        for (int turn = 0; turn < 80; turn++) {
            Method method = dice.nextInt(3) == 0
                ? Counted.class.getMethod("add", Object.class) : methods.get(dice.nextInt(methods.size()));
            Object[] arguments = Stream.of(method.getParameterTypes())
                .map(type -> type == Collection.class ? List.of(dice.nextInt(4), 7) : (Object) (dice.nextInt(6) - 1))
                .toArray();
            Method own = real.getClass().getMethod(method.getName(), method.getParameterTypes());
            boolean replies = own.getReturnType() != void.class;
            String expected = outcome(own, real, arguments, replies) + real;
            String actual = outcome(method, Counted.of(1, counted), arguments, replies) + counted;
            if (!actual.equals(expected)) {
                throw new AssertionError(own + Arrays.toString(arguments) + ": " + actual + ", not " + expected);
            }
        }
    }

    private static String outcome(Method method, Object receiver, Object[] arguments, boolean replies)
        throws IllegalAccessException {
        try {
            Object reply = method.invoke(receiver, arguments);
            if (reply instanceof Stream) reply = ((Stream<?>) reply).iterator();
            if (!(reply instanceof Iterator)) return replies ? String.valueOf(reply) : "";
            List<Object> entries = new ArrayList<>();
            ((Iterator<?>) reply).forEachRemaining(entries::add);
            return entries.toString();
        } catch (InvocationTargetException thrown) {
            return thrown.getCause().getClass().getName();
        }
    }
}
