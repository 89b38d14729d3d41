// Its lines are where `raised.rs` has them.

class Subject {
    Subject() {

    }

    void put(int number) {
        throw new RuntimeException("full");
    }

    int take() {
        throw new UnsupportedOperationException("not yet implemented");
    }
}
