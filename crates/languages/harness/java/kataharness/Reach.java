package kataharness;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/** Finds the objects that an answer still has. It runs none of the answer's code. */
final class Reach {
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    private Reach() {}

    static Set<Object> from(Object[] roots) {
        Set<Object> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> pending = new ArrayList<>(Arrays.asList(roots));
        while (!pending.isEmpty()) {
            Object object = pending.remove(pending.size() - 1);
            if (object != null && reached.add(object)) addParts(object, pending);
        }
        return reached;
    }

    private static void addParts(Object object, List<Object> parts) {
        if (object instanceof Object[]) {
            addEntries(Arrays.asList((Object[]) object), parts);
        } else if (object.getClass().getClassLoader() != null) {
            try {
                for (Field field : fieldsOf(object.getClass())) parts.add(field.get(object));
            } catch (IllegalAccessException impossible) {
                throw new AssertionError(impossible);
            }
        } else if (object instanceof Collection) {
            addEntries((Collection<?>) object, parts);
        } else if (object instanceof Map) {
            addEntries(((Map<?, ?>) object).values(), parts);
        } else if (object instanceof Optional) {
            parts.add(((Optional<?>) object).orElse(null));
        } else if (object instanceof AtomicReference) {
            parts.add(((AtomicReference<?>) object).get());
        }
    }

    /** One number is taken to mean that they all are. */
    private static void addEntries(Collection<?> entries, List<Object> parts) {
        for (Object entry : entries) {
            if (entry instanceof Number) return;
            parts.add(entry);
        }
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields != null) return fields;
        fields = new ArrayList<>();
        for (Class<?> own = type; own.getClassLoader() != null; own = own.getSuperclass()) {
            for (Field field : own.getDeclaredFields()) {
                if (!field.getType().isPrimitive() && field.trySetAccessible()) fields.add(field);
            }
        }
        FIELDS.put(type, fields);
        return fields;
    }
}
