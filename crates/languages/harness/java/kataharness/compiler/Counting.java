package kataharness.compiler;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.PrintStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;

/** Edits the answer so that it takes a step in each method and loop, and pays for what it builds. */
final class Counting extends TreePathScanner<Void, Void> {
    private static final String STEP = "kataharness.Steps.take();";

    private final Unit unit;
    private final Edits edits;
    private final LibraryCalls library;

    Counting(Unit unit, Edits edits) {
        this.unit = unit;
        this.edits = edits;
        library = new LibraryCalls(unit, edits);
    }

    @Override public Void scan(Tree part, Void unused) {
        if (part == null || part.getKind() == Tree.Kind.ANNOTATION) return null;
        TreePath parent = getCurrentPath() == null ? new TreePath(unit.tree) : getCurrentPath();
        if (unit.end(part) >= 0) edit(new TreePath(parent, part), part);
        return super.scan(part, null);
    }

    private void edit(TreePath path, Tree part) {
        switch (part.getKind()) {
            case METHOD: stepInto(path, ((MethodTree) part).getBody()); break;
            case LAMBDA_EXPRESSION: stepInto(path, ((LambdaExpressionTree) part).getBody()); break;
            case FOR_LOOP: stepBefore(((ForLoopTree) part).getStatement()); break;
            case WHILE_LOOP: stepBefore(((WhileLoopTree) part).getStatement()); break;
            case DO_WHILE_LOOP: stepBefore(((DoWhileLoopTree) part).getStatement()); break;
            case ENHANCED_FOR_LOOP:
                stepBefore(((EnhancedForLoopTree) part).getStatement());
                library.iteration(new TreePath(path, ((EnhancedForLoopTree) part).getExpression()));
                break;
            case METHOD_INVOCATION: library.call(path, (MethodInvocationTree) part); break;
            case MEMBER_REFERENCE: library.reference(path, (MemberReferenceTree) part); break;
            case NEW_CLASS: library.construction(path, (NewClassTree) part); break;
            case NEW_ARRAY:
                if (((NewArrayTree) part).getDimensions().isEmpty()) break;
                edits.wrap(part, "kataharness.Steps.allocated(", ")");
                break;
            case PLUS: case PLUS_ASSIGNMENT:
                if (joinsStrings(path)) edits.wrap(part, "kataharness.Steps.built(", ")");
                break;
            case EXPRESSION_STATEMENT:
                if (!prints(path, (ExpressionStatementTree) part)) break;
                String end = "} finally { kataharness.Steps.endFree(); } }";
                edits.wrap(part, "{ kataharness.Steps.beginFree(); try {", end);
                break;
            default:
        }
    }

    private void stepBefore(Tree statement) { edits.wrap(statement, "{" + STEP, "}"); }

    /** A lambda with no block takes its step where it is called. */
    private void stepInto(TreePath path, Tree body) {
        if (!(body instanceof BlockTree) || unit.end(body) < 0) return;
        int position = unit.start(body) + 1;
        // Nothing may come before a call of `this` or `super`.
        for (Tree first : ((BlockTree) body).getStatements()) {
            if (!(first instanceof ExpressionStatementTree)) break;
            Element called = calledBy(path, (ExpressionStatementTree) first);
            if (called == null || called.getKind() != ElementKind.CONSTRUCTOR) break;
            position = Math.max(position, unit.end(first));
        }
        edits.insert(position, STEP);
    }

    private boolean prints(TreePath path, ExpressionStatementTree statement) {
        Tree parent = path.getParentPath().getLeaf();
        if (parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != statement) {
            return false;
        }
        Element called = calledBy(path, statement);
        return called != null && called.getKind() == ElementKind.METHOD
            && unit.is(called.getEnclosingElement().asType(), PrintStream.class);
    }

    private Element calledBy(TreePath path, ExpressionStatementTree statement) {
        if (!(statement.getExpression() instanceof MethodInvocationTree)) return null;
        return unit.trees.getElement(new TreePath(path, statement.getExpression()));
    }

    /** Only the whole of a chain is charged. */
    private boolean joinsStrings(TreePath path) {
        return path.getParentPath().getLeaf().getKind() != Tree.Kind.PLUS
            && unit.is(unit.trees.getTypeMirror(path), String.class)
            && !isConstant(path, path.getLeaf());
    }

    private boolean isConstant(TreePath path, Tree part) {
        if (part instanceof BinaryTree) {
            BinaryTree pair = (BinaryTree) part;
            return isConstant(path, pair.getRightOperand()) && isConstant(path, pair.getLeftOperand());
        }
        Element named = unit.trees.getElement(new TreePath(path, part));
        return part instanceof LiteralTree
            || named instanceof VariableElement && ((VariableElement) named).getConstantValue() != null;
    }
}
