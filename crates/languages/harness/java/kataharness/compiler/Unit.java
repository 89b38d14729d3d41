package kataharness.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import kataharness.Thrown;

/** One version of the answer's text, parsed by javac. */
final class Unit {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

    /** Joining strings the usual way would add to the start of every process. */
    private static final List<String> OPTIONS = List.of(
        "-proc:none", "-g", "-nowarn", "-d", "classes",
        "-XDstringConcat=inline", "-XDallowStringFolding=false");

    final String text;
    final JavacTask task;
    final Trees trees;
    final CompilationUnitTree tree;
    final List<Diagnostic<?>> errors = new ArrayList<>();

    Unit(String text) throws IOException {
        this.text = text;
        URI name = URI.create("string:///" + Thrown.ANSWER_FILE);
        JavaFileObject file = new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean isLenient) { return text; }

            /** A public class may be in a file of any name. */
            @Override public boolean isNameCompatible(String type, Kind kind) {
                return !type.endsWith("-info");
            }
        };
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(diagnostic);
        };
        task = (JavacTask) JAVAC.getTask(
            Writer.nullWriter(), FILES, listener, OPTIONS, null, List.of(file));
        trees = Trees.instance(task);
        tree = task.parse().iterator().next();
    }

    /** Writes the classes, and returns the errors. */
    List<Diagnostic<?>> generate() throws IOException {
        task.generate();
        return errors;
    }

    int start(Tree part) { return (int) trees.getSourcePositions().getStartPosition(tree, part); }

    /** It is negative for a part that javac has added. */
    int end(Tree part) { return (int) trees.getSourcePositions().getEndPosition(tree, part); }

    long line(int position) { return tree.getLineMap().getLineNumber(position); }

    /** Whether `type` is `base` or extends it, whatever their type arguments. */
    boolean is(TypeMirror type, Class<?> base) {
        Types types = task.getTypes();
        if (type == null) return false;
        if (type.getKind() != TypeKind.DECLARED && type.getKind() != TypeKind.TYPEVAR) return false;
        return types.isSubtype(types.erasure(type), types.erasure(typeOf(base)));
    }

    TypeMirror typeOf(Class<?> type) {
        return task.getElements().getTypeElement(type.getName()).asType();
    }
}
