package kataharness.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.BaseStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import kataharness.Counted;

/** Edits the answer's calls of the library, so that each is charged its real cost. */
final class LibraryCalls {
    /** The methods that go through a container or an array that they are given, or are called on. */
    private static final Set<String> READ_AN_ARGUMENT = Set.of(
        "addAll", "containsAll", "copyOf", "deepEquals", "disjoint", "frequency", "hashCode",
        "indexOfSubList", "join", "max", "min", "putAll", "removeAll", "retainAll");
    private static final Set<String> CHANGE_AN_ARGUMENT = Set.of(
        "copy", "fill", "parallelSort", "replaceAll", "rotate", "setAll", "shuffle", "sort");
    private static final Set<String> READ_THEMSELVES = Set.of(
        "containsValue", "copyInto", "elements", "forEach", "hashCode", "toArray");
    private static final Set<String> CHANGE_THEMSELVES = Set.of(
        "drainTo", "removeAll", "removeIf", "replaceAll", "retainAll", "sort", "trimToSize");

    /** Those that neither look for an entry nor give any away. */
    private static final Set<String> IDLE = Set.of(
        "capacity", "ensureCapacity", "equals", "getClass", "isEmpty", "notify", "notifyAll",
        "remainingCapacity", "size", "toString", "wait");
    private static final Set<String> MAKE_A_CONTAINER = Set.of("clone", "collect", "copyOf", "toList");

    private final Unit unit;
    private final Edits edits;
    /** The signatures that {@link Counted} has. */
    private final Set<String> counted = new HashSet<>(Set.of("forEach java.util.function.Consumer"));

    LibraryCalls(Unit unit, Edits edits) {
        this.unit = unit;
        this.edits = edits;
        Element view = unit.task.getTypes().asElement(unit.typeOf(Counted.class));
        for (ExecutableElement method : ElementFilter.methodsIn(view.getEnclosedElements())) {
            if (method.getModifiers().contains(Modifier.PUBLIC)) counted.add(signature(method));
        }
    }

    void call(TreePath path, MethodInvocationTree call) {
        Element called = unit.trees.getElement(path);
        if (!(called instanceof ExecutableElement)) return;
        ExecutableElement method = (ExecutableElement) called;
        Tree select = call.getMethodSelect();
        Tree receiver = select instanceof MemberSelectTree ? ((MemberSelectTree) select).getExpression() : null;
        boolean hasReceiver = receiver != null && isInstance(path, receiver, method);
        if (!isLibrary(method.getEnclosingElement())) {
            if (hasReceiver && typeOf(path, receiver).getKind() == TypeKind.ARRAY) step(call, "built");
            else if (hasReceiver && method.getEnclosingElement().getKind().isInterface()) step(receiver, "call");
            return;
        }
        long line = unit.line(unit.end(select) - 1);
        if (hasReceiver && isCounted(typeOf(path, receiver), method)) {
            edits.wrap(receiver, view(line), ")");
        } else if (receiver == null && isCounted(enclosingClass(path), method)) {
            edits.insert(unit.start(call), view(line) + "this).");
        } else {
            chargeResult(call, method, line);
            if (hasReceiver) chargeReceiver(receiver, typeOf(path, receiver), method, line);
            chargeArguments(path, call.getArguments(), method, line);
            return;
        }
        // A queue has no `remove(int)` to be mistaken for this, but `Counted` has.
        if (signature(method).equals("remove java.lang.Object")) {
            edits.wrap(call.getArguments().get(0), "(java.lang.Object) (", ")");
        }
    }

    void reference(TreePath path, MemberReferenceTree reference) {
        Element called = unit.trees.getElement(path);
        Tree receiver = reference.getQualifierExpression();
        if (!(called instanceof ExecutableElement) || !isLibrary(called.getEnclosingElement())) return;
        ExecutableElement method = (ExecutableElement) called;
        long line = unit.line(unit.start(receiver));
        if (isStatic(method)) {
            chargeAsALambda(reference, method, line);
        } else if (isInstance(path, receiver, method) && isCounted(typeOf(path, receiver), method)) {
            // Given an `int`, `Counted` would take a queue's `remove(Object)` for `remove(int)`.
            boolean mayBeMistaken = signature(method).equals("remove java.lang.Object")
                && unit.trees.getTypeMirror(path).toString().startsWith("java.util.function.Int");
            if (!mayBeMistaken) edits.wrap(receiver, view(line), ")");
        }
    }

    /** Makes {@code Collections::min} a lambda that charges for what it is given. */
    private void chargeAsALambda(MemberReferenceTree reference, ExecutableElement method, long line) {
        String name = nameOf(method);
        String how = name.equals("reverse") ? "reverse"
            : CHANGE_AN_ARGUMENT.contains(name) ? "change" : READ_AN_ARGUMENT.contains(name) ? "read" : null;
        List<? extends VariableElement> parameters = method.getParameters();
        if (how == null || method.isVarArgs() || parameters.isEmpty()) return;
        TypeMirror first = parameters.get(0).asType();
        if (!isContainer(first) && first.getKind() != TypeKind.ARRAY) return;

        StringBuilder rest = new StringBuilder();
        for (int i = 1; i < parameters.size(); i++) rest.append(", kata$").append(i);
        String charged = "kataharness.Whole." + how + "(" + line + ", kata$0)";
        edits.wrap(reference, "(kata$0" + rest + ") -> ", "(" + charged + rest + ")");
        int colons = unit.text.indexOf("::", unit.end(reference.getQualifierExpression()));
        edits.insert(colons, "/*");
        edits.insert(colons + 2, "*/ .");
    }

    void iteration(TreePath source) {
        if (!isSequence(unit.trees.getTypeMirror(source))) return;
        edits.wrap(source.getLeaf(), view(unit.line(unit.start(source.getLeaf()))), ")");
    }

    void construction(TreePath path, NewClassTree call) {
        Element called = unit.trees.getElement(path);
        if (called == null || !isLibrary(called.getEnclosingElement())) return;
        if (!isContainer(called.getEnclosingElement().asType())) return;
        long line = unit.line(unit.start(call));
        whole(call, "made", line);
        if (call.getArguments().isEmpty()) return;
        TypeMirror first = ((ExecutableElement) called).getParameters().get(0).asType();
        // The capacity of a linked queue is only a limit.
        boolean isLinked = called.getEnclosingElement().toString().contains("LinkedBlocking");
        if (isContainer(first)) whole(call.getArguments().get(0), "copy", line);
        else if (first.getKind() == TypeKind.INT && !isLinked) step(call.getArguments().get(0), "slots");
    }

    private void chargeResult(Tree call, ExecutableElement method, long line) {
        TypeMirror result = method.getReturnType();
        if (result.getKind() == TypeKind.ARRAY || unit.is(result, String.class)) {
            step(call, "built");
        } else if (MAKE_A_CONTAINER.contains(nameOf(method))) {
            whole(call, "made", line);
        } else if (unit.is(result, BaseStream.class) && result.getKind() == TypeKind.DECLARED
            && (isStatic(method) || !unit.is(method.getEnclosingElement().asType(), BaseStream.class))) {
            step(call, "flowing");
        }
    }

    private void chargeReceiver(Tree receiver, TypeMirror type, ExecutableElement method, long line) {
        String name = nameOf(method);
        if (!isContainer(type)) {
            if (method.getEnclosingElement().getKind().isInterface()) step(receiver, "call");
        } else if (name.equals("clone")) {
            whole(receiver, "copy", line);
        } else if (READ_THEMSELVES.contains(name) || (isSequence(type) && name.equals("containsAll"))) {
            whole(receiver, "read", line);
        } else if (CHANGE_THEMSELVES.contains(name) || (isSequence(type) && name.equals("addAll"))) {
            whole(receiver, "change", line);
        } else if (IDLE.contains(name)) {
            step(receiver, "call");
        } else if (isSequence(type)) {
            whole(receiver, "lend", line);
        } else {
            step(receiver, "search");
        }
    }

    private void chargeArguments(
        TreePath path, List<? extends ExpressionTree> arguments, ExecutableElement method, long line) {
        String name = nameOf(method);
        if (name.equals("arraycopy")) {
            step(arguments.get(4), "slots");
        } else if (CHANGE_AN_ARGUMENT.contains(name) && arguments.size() > 2
            && method.getParameters().get(0).asType().getKind() == TypeKind.ARRAY) {
            step(arguments.get(1), "from");
            step(arguments.get(2), "to");
        } else {
            for (int i = 0; i < Math.min(arguments.size(), method.getParameters().size()); i++) {
                Tree argument = arguments.get(i);
                TypeMirror parameter = method.getParameters().get(i).asType();
                if (argument instanceof LambdaExpressionTree || argument instanceof MemberReferenceTree) continue;
                // An array that is copied is charged by the size of the copy.
                boolean isArray = parameter.getKind() == TypeKind.ARRAY && !name.equals("copyOf")
                    && typeOf(path, argument).getKind() == TypeKind.ARRAY;
                if (!isArray && !isContainer(parameter) && !unit.is(parameter, Iterable.class)) continue;
                boolean isTarget = i == 0 && isStatic(method) && name.equals("addAll");
                if (name.equals("reverse")) whole(argument, "reverse", line);
                else if (CHANGE_AN_ARGUMENT.contains(name)) whole(argument, "change", line);
                else if (READ_AN_ARGUMENT.contains(name) && !isTarget) whole(argument, "read", line);
                else if (!isArray) whole(argument, "lend", line);
            }
        }
    }

    private void step(Tree part, String how) { edits.wrap(part, "kataharness.Steps." + how + "(", ")"); }

    private void whole(Tree part, String how, long line) {
        edits.wrap(part, "kataharness.Whole." + how + "(" + line + ", ", ")");
    }

    private static String view(long line) { return "kataharness.Counted.of(" + line + ", "; }

    private boolean isCounted(TypeMirror type, ExecutableElement method) {
        return isSequence(type) && !isStatic(method) && counted.contains(signature(method));
    }

    private boolean isSequence(TypeMirror type) {
        return unit.is(type, Collection.class) && !unit.is(type, Set.class);
    }

    private boolean isContainer(TypeMirror type) {
        return unit.is(type, Collection.class) || unit.is(type, Map.class);
    }

    /** Whether `receiver` is a value, and not a type or `super`. */
    private boolean isInstance(TreePath path, Tree receiver, ExecutableElement method) {
        Element named = unit.trees.getElement(new TreePath(path, receiver));
        if (isStatic(method) || named instanceof TypeElement) return false;
        return !(named instanceof VariableElement && nameOf(named).equals("super"));
    }

    private TypeMirror enclosingClass(TreePath path) {
        while (!(path.getLeaf() instanceof ClassTree)) path = path.getParentPath();
        return unit.trees.getTypeMirror(path);
    }

    private TypeMirror typeOf(TreePath parent, Tree part) {
        return unit.trees.getTypeMirror(new TreePath(parent, part));
    }

    private String signature(ExecutableElement method) {
        StringBuilder signature = new StringBuilder(nameOf(method));
        for (Element parameter : method.getParameters()) {
            signature.append(' ').append(unit.task.getTypes().erasure(parameter.asType()));
        }
        return signature.toString();
    }

    private static boolean isLibrary(Element type) {
        return type.toString().startsWith("java.util.") || type.toString().startsWith("java.lang.");
    }

    private static boolean isStatic(Element method) { return method.getModifiers().contains(Modifier.STATIC); }

    private static String nameOf(Element element) { return element.getSimpleName().toString(); }
}
