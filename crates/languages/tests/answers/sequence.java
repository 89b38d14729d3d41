// Its lines are where `sequence.rs` has them.

import java.util.ArrayDeque;

class Subject {
    private final ArrayDeque<Integer> numbers = new ArrayDeque<>();

    Subject() {}

    void put(int number) {
        numbers.addLast(number);
    }

    int take() {
        int oldest = numbers.getFirst();
        numbers.removeFirst();
        return oldest;
    }
}
