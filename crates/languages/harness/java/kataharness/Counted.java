package kataharness;

import static kataharness.Watch.BACK;
import static kataharness.Watch.FRONT;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.Stack;
import java.util.Vector;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * A list, a stack or a queue, for the length of one call. {@code inbox.push(x)} is edited to
 * {@code Counted.of(line, inbox).push(x)}, which has the real container do the work, and counts it.
 *
 * <p>The answer compiled before it was edited, so the container has the method that is called.
 */
public final class Counted<E> implements Iterable<E> {
    private final int line;
    private final Collection<E> real;

    private Counted(int line, Collection<E> real) {
        this.line = line;
        this.real = Objects.requireNonNull(real);
    }

    public static <E> Counted<E> of(int line, Collection<E> real) {
        return new Counted<>(line, real);
    }

    public int size() {
        call().read();
        // These keep no count, and walk from end to end.
        if (real instanceof ConcurrentLinkedQueue || real instanceof ConcurrentLinkedDeque
            || real instanceof LinkedTransferQueue) Steps.scan(real);
        return real.size();
    }
    public boolean isEmpty() { call().read(); return real.isEmpty(); }
    public boolean empty() { call().read(); return stack().empty(); }
    public void clear() { call().emptied(); real.clear(); }
    public void removeAllElements() { clear(); }

    // Adding at an end. The watch is fetched first, while the container is as it was.

    public boolean add(E entry) { return added(call(), BACK, entry, real.add(entry)); }
    public boolean offer(E entry) { return added(call(), BACK, entry, queue().offer(entry)); }
    public boolean offerLast(E entry) { return added(call(), BACK, entry, deque().offerLast(entry)); }
    public void addElement(E entry) { add(entry); }

    public boolean offerFirst(E entry) {
        return added(call(), FRONT, entry, deque().offerFirst(entry));
    }

    public void addFirst(E entry) {
        if (!isDeque()) { add(0, entry); return; }
        Watch watch = call();
        deque().addFirst(entry);
        watch.added(FRONT, entry);
    }

    public void addLast(E entry) {
        if (!isDeque()) { add(entry); return; }
        Watch watch = call();
        deque().addLast(entry);
        watch.added(BACK, entry);
    }

    public E push(E entry) {
        Watch watch = call();
        if (isStack()) entry = stack().push(entry);
        else deque().push(entry);
        watch.added(isStack() ? BACK : FRONT, entry);
        return entry;
    }

    public void put(E entry) throws InterruptedException {
        Watch watch = call();
        ((BlockingQueue<E>) real).put(entry);
        added(watch, BACK, entry, true);
    }

    public boolean addAll(Collection<? extends E> entries) {
        Watch watch = call();
        // It may be given itself.
        Collection<? extends E> source = Whole.read(line, entries);
        if (source == real) source = new ArrayList<>(source);
        boolean hasGrown = real.addAll(source);
        if (Steps.isOwn(source)) watch.escaped();
        else watch.addedInBulk(source);
        return hasGrown;
    }

    // Removing at an end.

    public E pop() { return isStack() ? removing(BACK).stack().pop() : removing(FRONT).deque().pop(); }
    public E poll() { return removing(FRONT).queue().poll(); }
    public E remove() { return removing(FRONT).queue().remove(); }
    public E pollFirst() { return removing(FRONT).deque().pollFirst(); }
    public E pollLast() { return removing(BACK).deque().pollLast(); }
    public E removeFirst() { return isDeque() ? removing(FRONT).deque().removeFirst() : remove(first()); }
    public E removeLast() { return isDeque() ? removing(BACK).deque().removeLast() : remove(last()); }
    public E take() throws InterruptedException { return ((BlockingQueue<E>) removing(FRONT).real).take(); }

    // Looking at an end.

    public E peek() { return isStack() ? looking(BACK).stack().peek() : looking(FRONT).queue().peek(); }
    public E element() { return looking(FRONT).queue().element(); }
    public E peekFirst() { return looking(FRONT).deque().peekFirst(); }
    public E peekLast() { return looking(BACK).deque().peekLast(); }
    public E getFirst() { return isDeque() ? looking(FRONT).deque().getFirst() : get(first()); }
    public E getLast() { return isDeque() ? looking(BACK).deque().getLast() : get(last()); }
    public E firstElement() { return looking(FRONT).vector().firstElement(); }
    public E lastElement() { return looking(BACK).vector().lastElement(); }

    // By index.

    public E get(int index) { return reaching(index).list().get(index); }
    public E elementAt(int index) { return reaching(index).vector().elementAt(index); }
    public E set(int index, E entry) { return reaching(index).list().set(index, entry); }
    public void insertElementAt(E entry, int index) { add(index, entry); }
    public void removeElementAt(int index) { remove(index); }

    public void add(int index, E entry) {
        Watch watch = call();
        list().add(index, entry);
        watch.added(shifted(index, length()), entry);
    }

    public E remove(int index) {
        Watch watch = call();
        E entry = list().remove(index);
        watch.removed(shifted(index, length() + 1));
        return entry;
    }

    // By value.

    public boolean contains(Object wanted) { return seeking(wanted, FRONT).real.contains(wanted); }
    public int indexOf(Object wanted) { return seeking(wanted, FRONT).list().indexOf(wanted); }
    public int lastIndexOf(Object wanted) { return seeking(wanted, BACK).list().lastIndexOf(wanted); }
    public int search(Object wanted) { return seeking(wanted, BACK).stack().search(wanted); }
    public boolean removeElement(Object wanted) { return remove(wanted); }
    public boolean removeFirstOccurrence(Object wanted) { return remove(wanted); }

    public boolean remove(Object wanted) {
        Watch watch = call();
        int index = passedOver(wanted, FRONT);
        return removed(watch, index, real.remove(wanted));
    }

    public boolean removeLastOccurrence(Object wanted) {
        Watch watch = call();
        int index = length() - 1 - passedOver(wanted, BACK);
        return removed(watch, index, deque().removeLastOccurrence(wanted));
    }

    // One by one.

    @Override public Iterator<E> iterator() { return new Walk(FRONT, real.iterator()); }
    public Iterator<E> descendingIterator() { return new Walk(BACK, deque().descendingIterator()); }

    /** The way to `index` is charged. What the iterator does there is not seen. */
    public ListIterator<E> listIterator(int index) {
        ListIterator<E> entries = Whole.lend(line, list()).listIterator(index);
        if (real instanceof LinkedList) Steps.visit(Math.min(index, length() - index));
        return entries;
    }

    public Stream<E> stream() {
        if (Steps.isOwn(real)) return real.stream();
        Spliterator<E> entries = Spliterators.spliterator(iterator(), length(), Spliterator.ORDERED);
        return StreamSupport.stream(entries, false);
    }

    private final class Walk implements Iterator<E> {
        private final int end;
        private final Iterator<E> entries;
        private int seen;

        Walk(int end, Iterator<E> entries) {
            this.end = end;
            this.entries = entries;
        }

        @Override public boolean hasNext() { return entries.hasNext(); }

        @Override public E next() {
            E entry = entries.next();
            call().walked(end, seen++);
            return entry;
        }

        @Override public void remove() {
            Watch watch = call();
            entries.remove();
            seen--;
            removed(watch, end == FRONT ? seen : length() - seen, true);
        }
    }

    private Watch call() {
        Steps.take();
        return Watch.on(real, line);
    }

    private boolean added(Watch watch, int end, E entry, boolean wasAdded) {
        if (wasAdded) watch.added(end, entry);
        if (isHeap()) Steps.descend(real);
        if (real instanceof CopyOnWriteArrayList) Steps.built(real);
        return wasAdded;
    }

    /** The way to this index has been paid for. */
    private boolean removed(Watch watch, int index, boolean wasRemoved) {
        if (!wasRemoved) return false;
        boolean isArray = real instanceof ArrayList || real instanceof Vector;
        watch.removed(isArray ? shifted(index, length() + 1) : Watch.endAt(index, length() + 1));
        if (isHeap()) Steps.descend(real);
        return true;
    }

    private Counted<E> removing(int end) {
        call().removed(end);
        if (isHeap()) Steps.descend(real);
        return this;
    }

    private Counted<E> looking(int end) {
        call().looked(end);
        return this;
    }

    private Counted<E> reaching(int index) {
        int size = length();
        if (index < 0 || index >= size) return this;
        if (real instanceof LinkedList) Steps.visit(Math.min(index, size - 1 - index));
        return looking(Watch.endAt(index, size));
    }

    private Counted<E> seeking(Object wanted, int end) {
        call().walkedWhole();
        passedOver(wanted, end);
        return this;
    }

    /** Charges for making or closing a gap at `index` among `size`, and tells which end that is. */
    private int shifted(int index, int size) {
        if (real instanceof LinkedList) {
            Steps.visit(Math.min(index, size - 1 - index));
        } else {
            if (Steps.isShiftFree) Steps.beginFree();
            Steps.slots(size - 1 - index);
            if (Steps.isShiftFree) Steps.endFree();
        }
        return Watch.endAt(index, size);
    }

    /** Charges for the entries that a search from `end` passes over, and tells how many. */
    private int passedOver(Object wanted, int end) {
        if (Steps.isOwn(Steps.search(real)) || real instanceof Set) return 0;
        int passed = 0;
        if (real instanceof List) {
            int index = end == FRONT ? list().indexOf(wanted) : list().lastIndexOf(wanted);
            passed = index < 0 ? length() : end == FRONT ? index : length() - 1 - index;
        } else {
            Iterator<E> entries = end == FRONT ? real.iterator() : deque().descendingIterator();
            while (entries.hasNext() && !Objects.equals(wanted, entries.next())) passed++;
        }
        // The search is made twice: here, and by the container.
        Steps.visit(2 * passed);
        return passed;
    }

    /** From Java 21 every list has a deque's methods, which come to these indices. */
    private int first() { return Math.min(last(), 0); }

    private int last() {
        if (real.isEmpty()) throw new NoSuchElementException();
        return real.size() - 1;
    }

    private int length() { return Steps.isOwn(real) ? 0 : real.size(); }
    private boolean isHeap() { return real instanceof PriorityQueue || real instanceof PriorityBlockingQueue; }
    private boolean isStack() { return real instanceof Stack; }
    private boolean isDeque() { return real instanceof Deque; }
    private Stack<E> stack() { return (Stack<E>) real; }
    private Vector<E> vector() { return (Vector<E>) real; }
    private List<E> list() { return (List<E>) real; }
    private Queue<E> queue() { return (Queue<E>) real; }
    private Deque<E> deque() { return (Deque<E>) real; }
}
