package kataharness;

import java.util.ArrayList;
import java.util.List;

/** What an answer should offer, as the grader spells it out on the command line. */
public final class Kata {
    public final String typeName;
    public final List<String> constructor;
    public final List<Method> methods = new ArrayList<>();
    final boolean watchesContainers;
    final long[] defaults;

    public Kata(String[] arguments) {
        typeName = arguments[0];
        watchesContainers = Boolean.parseBoolean(arguments[1]);
        constructor = list(arguments[2]);
        List<String> values = list(arguments[3]);
        defaults = new long[values.size()];
        for (int i = 0; i < defaults.length; i++) defaults[i] = Long.parseLong(values.get(i));
        for (int i = 4; i < arguments.length; i++) methods.add(new Method(arguments[i].split(":")));
    }

    /** One method. Each of its arguments is a "Flag", an "Int" or a "Long". */
    public static final class Method {
        public final int number;
        public final List<String> names, arguments;
        public final boolean replies;
        final boolean isOptional;
        final int change;

        Method(String[] fields) {
            number = Integer.parseInt(fields[0]);
            names = list(fields[1]);
            arguments = list(fields[2]);
            replies = Boolean.parseBoolean(fields[3]);
            isOptional = Boolean.parseBoolean(fields[4]);
            change = Integer.parseInt(fields[5]);
        }
    }

    private static List<String> list(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(","));
    }
}
