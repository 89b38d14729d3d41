package kataharness.compiler;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kataharness.Kata;
import kataharness.Thrown;

/**
 * Compiles the answer in the current folder, with edits that count its work and shift no line.
 *
 * <p>What came of it goes in the file "outcome": a word, and then its particulars, between NULs.
 */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        List<String> outcome;
        try {
            outcome = build(new Kata(arguments), Files.readString(Path.of(Thrown.ANSWER_FILE)));
        } catch (Unfit unfit) {
            outcome = List.of(unfit.outcome);
        } catch (RuntimeException | Error thrown) {
            Throwable cause = thrown;
            while (cause.getCause() != null) cause = cause.getCause();
            if (!(cause instanceof VirtualMachineError)) throw thrown;
            outcome = List.of("endless");
        }
        Files.write(Path.of("outcome"), String.join("\0", outcome).getBytes("UTF-8"));
    }

    private static List<String> build(Kata kata, String text) throws IOException, Unfit {
        Repairs repairs = new Repairs(kata, text);
        Unit unit = repairs.analyse();
        Adapter adapter = new Adapter(kata, unit);

        Edits edits = adapter.edits();
        new Counting(unit, edits).scan(unit.tree, null);
        boolean isCounted = new Unit(edits.apply()).generate().isEmpty();
        // Counting can make a method too large for a class file.
        if (!isCounted) repairs.rejectIfAny(new Unit(adapter.edits().apply()).generate());

        boolean wasChosen = adapter.hasNamesakes() || repairs.superseded.contains(kata.typeName);
        List<String> outcome = new ArrayList<>(List.of("built", adapter.className()));
        outcome.add(String.valueOf(isCounted));
        outcome.add(String.valueOf(wasChosen ? adapter.line() : 0));
        for (Kata.Method method : adapter.missing()) outcome.add(String.valueOf(method.number));
        return outcome;
    }

    /** The answer cannot become a program. */
    static final class Unfit extends Exception {
        private static final long serialVersionUID = 1;
        private final String[] outcome;

        Unfit(String word, List<String> particulars) {
            List<String> all = new ArrayList<>(particulars);
            all.add(0, word);
            outcome = all.toArray(new String[0]);
        }
    }
}
