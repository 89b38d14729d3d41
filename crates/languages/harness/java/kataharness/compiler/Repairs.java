package kataharness.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import kataharness.Kata;
import kataharness.compiler.Main.Unfit;

/** Makes a file compile as it was found: with LeetCode's imports, and without its project. */
final class Repairs {
    private static final String IMPORTS = "import java.io.*; import java.math.*;"
        + " import java.util.*; import java.util.concurrent.*; import java.util.function.*;"
        + " import java.util.concurrent.atomic.*; import java.util.stream.*; import javafx.util.*;";

    /** The codes of javac's errors for a name that is nowhere to be found. */
    private static final Pattern UNKNOWN_NAME =
        Pattern.compile("cant\\.resolve|doesnt\\.exist|import\\.static|not\\.visible");

    private static final Pattern PACKAGE_LINE = Pattern.compile("(?m)^package +(java\\b)?[^;\\n]*;");

    private static final int MOST_ROUNDS = 4;

    /** The classes that were declared more than once. The last version counts. */
    final Set<String> superseded = new HashSet<>();

    private final Kata kata;
    private final String original;
    private final StringBuilder text;
    private int importsAt = Integer.MAX_VALUE;

    Repairs(Kata kata, String original) {
        this.kata = kata;
        this.original = original;
        text = new StringBuilder(original);
    }

    /** The repaired text, with the type of every expression known. */
    Unit analyse() throws IOException, Unfit {
        Unit unit = new Unit(original);
        // A plug-in names the package after a folder, whether or not Java allows that name.
        Matcher header = PACKAGE_LINE.matcher(original);
        if (header.find() && (!unit.errors.isEmpty() || header.group(1) != null)) {
            blank(header.start(), header.end());
            unit = new Unit(text.toString());
        }
        rejectIfAny(unit.errors);
        Map<String, Tree> versions = new HashMap<>();
        for (Tree type : unit.tree.getTypeDecls()) {
            Tree earlier = type instanceof ClassTree ? versions.put(nameOf(type), type) : null;
            if (earlier != null) blank(unit, earlier);
            if (earlier != null) superseded.add(nameOf(type));
        }
        importsAt = unit.tree.getPackage() == null ? 0 : unit.end(unit.tree.getPackage());
        text.insert(importsAt, IMPORTS);

        List<Diagnostic<?>> firstErrors = null;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            unit = new Unit(text.toString());
            unit.task.analyze();
            if (unit.errors.isEmpty()) return unit;
            if (firstErrors == null) firstErrors = unit.errors;
            for (Diagnostic<?> error : unit.errors) {
                if (UNKNOWN_NAME.matcher(error.getCode()).find()) cutAround(unit, error.getPosition());
            }
            if (unit.text.contentEquals(text)) break;
        }
        throw rejection(firstErrors);
    }

    void rejectIfAny(List<Diagnostic<?>> errors) throws Unfit {
        if (!errors.isEmpty()) throw rejection(errors);
    }

    /** Each error is its place in the original, counted in UTF-16 units, and then its message. */
    private Unfit rejection(List<Diagnostic<?>> errors) {
        List<String> particulars = new ArrayList<>();
        for (Diagnostic<?> error : errors) {
            long position = Math.max(error.getPosition(), 0);
            if (position > importsAt) position = Math.max(position - IMPORTS.length(), importsAt);
            particulars.add(String.valueOf(position));
            particulars.add(error.getMessage(Locale.ROOT).replace('\0', ' '));
        }
        return new Unfit("errors", particulars);
    }

    /** Cuts the smallest part around `position` that the answer does not need, if there is one. */
    private void cutAround(Unit unit, long position) {
        List<Tree> around = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override public Void scan(Tree part, Void unused) {
                if (part == null || position < unit.start(part) || position >= unit.end(part)) return null;
                around.add(0, part);
                return super.scan(part, null);
            }
        }.visitCompilationUnit(unit.tree, null);
        around.stream().filter(part -> isSpare(unit, part)).findFirst()
            .ifPresent(part -> blank(unit, part));
    }

    private boolean isSpare(Unit unit, Tree part) {
        if (part instanceof ImportTree || part instanceof AnnotationTree) return true;
        if (part instanceof MethodTree) {
            // The library may call any other, as it does `compareTo`.
            return nameOf(part).matches("main|(?i).*test.*") && isUnmentioned(unit, part);
        }
        return part instanceof ClassTree && !holdsAnAnswer(part) && isUnmentioned(unit, part);
    }

    private boolean holdsAnAnswer(Tree part) {
        if (part instanceof ClassTree) {
            return ((ClassTree) part).getMembers().stream().anyMatch(this::holdsAnAnswer);
        }
        return part instanceof MethodTree
            && kata.methods.stream().anyMatch(method -> method.names.contains(nameOf(part)));
    }

    private boolean isUnmentioned(Unit unit, Tree part) {
        String rest = text.substring(0, unit.start(part)) + text.substring(unit.end(part));
        Pattern word = Pattern.compile("\\b" + Pattern.quote(nameOf(part)) + "\\b");
        return nameOf(part).equals("main") || !word.matcher(rest).find();
    }

    private static String nameOf(Tree part) {
        return String.valueOf(part instanceof ClassTree
            ? ((ClassTree) part).getSimpleName() : ((MethodTree) part).getName());
    }

    private void blank(Unit unit, Tree part) { blank(unit.start(part), unit.end(part)); }

    private void blank(int start, int end) {
        for (int position = start; position < end; position++) {
            if (!Character.isWhitespace(text.charAt(position))) text.setCharAt(position, ' ');
        }
    }
}
