package kataharness.compiler;

import static java.util.stream.Collectors.toList;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import kataharness.Kata;
import kataharness.Thrown;
import kataharness.compiler.Main.Unfit;

/** Finds the class to grade, and writes what calls it. That goes inside, to reach what is private. */
final class Adapter {
    private static final String TEMPLATE = "; public static final class " + Thrown.ADAPTER
        + " implements kataharness.Driver.Adapter {"
        + " public static void main(java.lang.String[] kata) {"
        + "   kataharness.Driver.serve(new " + Thrown.ADAPTER + "(), kata); }"
        + " public java.lang.Object make(long[] given) throws java.lang.Throwable { return MAKE; }"
        + " public java.lang.Object call(java.lang.Object instance, int method, long[] given)"
        + "   throws java.lang.Throwable { switch (method) { CASES"
        + "   default: throw new java.lang.UnsupportedOperationException(); } } }";

    private final Kata kata;
    private final Unit unit;
    private final List<TypeElement> classes = new ArrayList<>();
    private final TypeElement subject;

    Adapter(Kata kata, Unit unit) throws Unfit {
        this.kata = kata;
        this.unit = unit;
        List<Element> pending = new ArrayList<>();
        for (Tree type : unit.tree.getTypeDecls()) {
            if (type.getKind() == Tree.Kind.EMPTY_STATEMENT) continue;
            pending.add(unit.trees.getElement(new TreePath(new TreePath(unit.tree), type)));
        }
        while (!pending.isEmpty()) {
            Element type = pending.remove(0);
            pending.addAll(ElementFilter.typesIn(type.getEnclosedElements()));
            if (canBeMade(type)) classes.add((TypeElement) type);
        }
        subject = choose();
    }

    List<Kata.Method> missing() { return missingFrom(subject); }

    boolean hasNamesakes() { return classes.stream().filter(this::isNamed).count() > 1; }

    long line() { return unit.line(unit.start(unit.trees.getTree(subject))); }

    String className() { return outermost().getQualifiedName() + "$" + Thrown.ADAPTER; }

    Edits edits() throws Unfit {
        StringBuilder cases = new StringBuilder();
        for (Kata.Method method : kata.methods) {
            String call = call(subject, method);
            if (call == null) continue;
            call = "((" + path(subject) + ") instance)." + call;
            cases.append("case ").append(method.number).append(": ");
            cases.append(method.replies ? "return " + call + ";" : call + "; return null;");
        }
        String[] parts = TEMPLATE.split("MAKE|CASES");
        Edits edits = new Edits(unit);
        edits.insert(
            unit.end(unit.trees.getTree(outermost())) - 1,
            parts[0] + make(subject, kata.constructor) + parts[1] + cases + parts[2]);
        return edits;
    }

    /** The fullest with the kata's name, outermost and first. Or else the one with its methods. */
    private TypeElement choose() throws Unfit {
        List<TypeElement> named = fullest(classes.stream().filter(this::isNamed).collect(toList()));
        List<TypeElement> best = fullest(classes);
        boolean isAnyWhole = !best.isEmpty() && missingFrom(best.get(0)).isEmpty();
        int all = kata.methods.size();
        if (!named.isEmpty() && (missingFrom(named.get(0)).size() < all || !isAnyWhole)) {
            return named.get(0);
        }
        // A stack of the answer's own has the same methods as LeetCode's queue.
        best.removeAll(best.stream().filter(part -> isPartOfAnother(part, best)).collect(toList()));
        if (best.size() == 1 && 2 * missingFrom(best.get(0)).size() <= all) return best.get(0);
        if (best.isEmpty() || !isAnyWhole) throw new Unfit("no-class", List.of());
        throw new Unfit("several", best.stream().map(Adapter::path).collect(toList()));
    }

    private List<TypeElement> fullest(List<TypeElement> types) {
        int fewest = types.stream().mapToInt(type -> missingFrom(type).size()).min().orElse(0);
        return types.stream().filter(type -> missingFrom(type).size() == fewest).collect(toList());
    }

    private boolean isPartOfAnother(TypeElement part, List<TypeElement> wholes) {
        return wholes.stream().filter(whole -> whole != part)
            .flatMap(whole -> ElementFilter.fieldsIn(whole.getEnclosedElements()).stream())
            .anyMatch(field -> unit.task.getTypes().asElement(field.asType()) == part);
    }

    private List<Kata.Method> missingFrom(TypeElement type) {
        return kata.methods.stream().filter(method -> call(type, method) == null).collect(toList());
    }

    /** A call of the method, or null if `type` has none that fits. */
    private String call(TypeElement type, Kata.Method method) {
        List<Element> members = new ArrayList<>(unit.task.getElements().getAllMembers(type));
        // A cache that extends a map has its own `get(int)`, beside the map's `get(Object)`.
        members.sort(Comparator.comparing(member -> unit.trees.getTree(member) == null));
        for (String name : method.names) {
            for (ExecutableElement own : ElementFilter.methodsIn(members)) {
                if (!own.getSimpleName().contentEquals(name)) continue;
                if (method.replies && own.getReturnType().getKind() == TypeKind.VOID) continue;
                String arguments = arguments(type, own, method.arguments);
                if (arguments != null) return name + arguments;
            }
        }
        return null;
    }

    /** An inner class that is not static gets a new instance of the class around it. */
    private String make(TypeElement type, List<String> scalars) throws Unfit {
        for (ExecutableElement own : ElementFilter.constructorsIn(type.getEnclosedElements())) {
            String arguments = arguments(type, own, scalars);
            if (arguments == null || !canBeMade(type)) continue;
            if (!type.getNestingKind().isNested() || type.getModifiers().contains(Modifier.STATIC)) {
                return "new " + path(type) + arguments;
            }
            String outer = make((TypeElement) type.getEnclosingElement(), List.of());
            return outer + ".new " + type.getSimpleName() + arguments;
        }
        throw new Unfit("no-constructor", List.of());
    }

    private String arguments(TypeElement type, ExecutableElement own, List<String> scalars) {
        if (own.getParameters().size() != scalars.size()) return null;
        Types types = unit.task.getTypes();
        TypeMirror member = types.asMemberOf((DeclaredType) types.erasure(type.asType()), own);
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < scalars.size(); i++) {
            TypeMirror parameter = types.erasure(((ExecutableType) member).getParameterTypes().get(i));
            String conversion = conversion(parameter.toString(), scalars.get(i));
            if (conversion == null) return null;
            arguments.add(conversion.replace("#", "given[" + i + "]"));
        }
        return arguments.toString();
    }

    /** What makes the long `#` suit a parameter of this type, or null if nothing does. */
    private static String conversion(String type, String scalar) {
        boolean isFlag = scalar.equals("Flag");
        switch (type.replace("java.lang.", "")) {
            case "boolean": case "Boolean": return isFlag ? "# != 0" : null;
            case "int": case "long": case "double": case "short": case "byte":
                return isFlag ? null : "(" + type + ") #";
            case "Integer": return isFlag ? null : "(" + type + ") (int) #";
            case "Long": return isFlag ? null : "(" + type + ") #";
            case "Double": return isFlag ? null : "(" + type + ") (double) #";
            case "String": return isFlag ? null : "\"\" + #";
            case "Object": case "Number": case "Comparable": case "java.io.Serializable":
                return "(" + type + ") " + (isFlag ? "(# != 0)" : scalar.equals("Int") ? "(int) #" : "#");
            default: return null;
        }
    }

    private boolean isNamed(TypeElement type) { return type.getSimpleName().contentEquals(kata.typeName); }

    private static boolean canBeMade(Element type) {
        return type.getKind().isClass() && type.getKind() != ElementKind.ENUM
            && !type.getModifiers().contains(Modifier.ABSTRACT);
    }

    private TypeElement outermost() {
        TypeElement type = subject;
        while (type.getNestingKind().isNested()) type = (TypeElement) type.getEnclosingElement();
        return type;
    }

    /** Its name, without the package's, which a class may share. */
    private static String path(TypeElement type) {
        if (!type.getNestingKind().isNested()) return type.getSimpleName().toString();
        return path((TypeElement) type.getEnclosingElement()) + "." + type.getSimpleName();
    }
}
