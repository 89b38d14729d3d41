package kataharness;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The answer's output. It is silent, and formats nothing, until a trace is to be shown. */
final class Console extends PrintStream {
    static boolean isOn;

    private Console() {
        super(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
    }

    static void install() {
        System.setIn(InputStream.nullInputStream());
        System.setOut(new Console());
        System.setErr(System.out);
    }

    @Override public void write(int oneByte) { if (isOn) super.write(oneByte); }

    @Override public void write(byte[] bytes, int at, int n) { if (isOn) super.write(bytes, at, n); }

    @Override public void print(String text) { if (isOn) super.print(text); }

    @Override public void print(Object value) { if (isOn) super.print(value); }

    @Override public void println(String text) { if (isOn) super.println(text); }

    /** A stack trace comes this way, a frame at a time. */
    @Override public void println(Object value) {
        if (!isOn) return;
        String text = String.valueOf(value);
        if (!(text.startsWith("\tat ") && Thrown.isOurs(text))) super.println(text);
    }

    @Override public PrintStream format(String format, Object... values) {
        return isOn ? super.format(Locale.ROOT, format, values) : this;
    }

    @Override public void close() {}
}
