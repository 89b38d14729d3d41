package kataharness;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The bytes to and from the grader. The process ends when the grader has gone. */
final class Channel {
    private static final FileInputStream IN = new FileInputStream(FileDescriptor.in);
    private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final byte[] INCOMING = new byte[32 << 10];
    private static final byte[] OUTGOING = new byte[32 << 10];
    private static int received, read, written;

    private Channel() {}

    static int readByte() {
        if (read == received) receive();
        return INCOMING[read++] & 0xff;
    }

    static long readUnsigned() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            int part = readByte();
            number |= (long) (part & 0x7f) << shift;
            if (part < 0x80) return number;
        }
    }

    static long readValue() {
        long folded = readUnsigned();
        return (folded >>> 1) ^ -(folded & 1);
    }

    static void write(int oneByte) {
        if (written == OUTGOING.length) flush();
        OUTGOING[written++] = (byte) oneByte;
    }

    static void writeUnsigned(long number) {
        for (; number >>> 7 != 0; number >>>= 7) write((int) number | 0x80);
        write((int) number);
    }

    static void writeValue(long value) {
        writeUnsigned((value << 1) ^ (value >> 63));
    }

    static void writeText(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        writeUnsigned(bytes.length);
        for (byte part : bytes) write(part);
    }

    static void flush() {
        try {
            OUT.write(OUTGOING, 0, written);
        } catch (IOException gone) {
            Runtime.getRuntime().halt(1);
        }
        written = 0;
    }

    private static void receive() {
        try {
            received = IN.read(INCOMING);
        } catch (IOException gone) {
            received = 0;
        }
        if (received <= 0) Runtime.getRuntime().halt(0);
        read = 0;
    }
}
