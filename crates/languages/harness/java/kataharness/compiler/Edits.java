package kataharness.compiler;

import com.sun.source.tree.Tree;
import java.util.Map;
import java.util.TreeMap;

/** Insertions into a unit's text. Of two that meet, the one that was made first goes outside. */
final class Edits {
    private final Unit unit;
    private final Map<Integer, String> insertions = new TreeMap<>();

    Edits(Unit unit) {
        this.unit = unit;
    }

    void insert(int position, String text) {
        insertions.put(position, insertions.getOrDefault(position, "") + text);
    }

    void wrap(Tree part, String before, String after) {
        int end = unit.end(part);
        if (end < 0) return;
        insert(unit.start(part), before);
        insertions.put(end, after + insertions.getOrDefault(end, ""));
    }

    String apply() {
        StringBuilder edited = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
            edited.append(unit.text, copied, insertion.getKey()).append(' ');
            edited.append(insertion.getValue());
            copied = insertion.getKey();
        }
        return edited.append(unit.text, copied, unit.text.length()).toString();
    }
}
