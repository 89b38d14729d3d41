package kataharness;

/** What an exception stands for, which only the harness can know. */
public final class Thrown {
    /** What the answer's file is called in a stack trace, and the class that is added to it. */
    public static final String ANSWER_FILE = "KataAnswer.java", ADAPTER = "KataAdapter";

    private static final int LONGEST_MESSAGE = 400;
    private static final int STACK_OVERFLOW = 86, OUT_OF_MEMORY = 87;

    /** Made early, since that takes memory. */
    private static final Runtime RUNTIME = Runtime.getRuntime();

    private Thrown() {}

    static void haltIfExhausted(Throwable thrown) {
        if (thrown instanceof StackOverflowError) RUNTIME.halt(STACK_OVERFLOW);
        if (thrown instanceof OutOfMemoryError) RUNTIME.halt(OUT_OF_MEMORY);
    }

    /** A container may say so, or the answer in words of its own. These are only ever accidents. */
    static boolean maySayEmpty(Exception thrown) {
        return !(thrown instanceof NullPointerException
            || thrown instanceof ClassCastException
            || thrown instanceof ArithmeticException
            || thrown instanceof NegativeArraySizeException
            || thrown instanceof UnsupportedOperationException);
    }

    /** Writes the fields of a `Raised` message. */
    static void write(Throwable thrown) {
        if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        StackTraceElement[] frames = thrown.getStackTrace();
        // An unmodifiable list throws this too.
        boolean isUnfinished = thrown instanceof UnsupportedOperationException
            && frames.length > 0 && ANSWER_FILE.equals(frames[0].getFileName());
        int line = 0;
        for (StackTraceElement frame : frames) {
            boolean isOwn = ANSWER_FILE.equals(frame.getFileName()) && !isOurs(frame.getClassName());
            if (isOwn && line == 0) line = frame.getLineNumber();
        }
        String message = describe(thrown, isUnfinished);
        Channel.write(isUnfinished ? 1 : 0);
        Channel.writeText(message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
        Channel.writeUnsigned(Math.max(line, 0));
        Channel.write(line > 0 ? 1 : 0);
    }

    static boolean isOurs(String text) {
        return text.contains("kataharness.") || text.contains(ADAPTER);
    }

    private static String describe(Throwable thrown, boolean isUnfinished) {
        String type = thrown.getClass().getSimpleName();
        String message = thrown.getMessage();
        if (message == null) return type;
        // Java names the call that gave null, and some calls are made through our code.
        message = message.replace("kataharness.Counted.", "");
        if (isOurs(message)) return type;
        boolean isTypeIdle = isUnfinished || thrown.getClass() == RuntimeException.class;
        return isTypeIdle ? message : type + ": " + message;
    }
}
