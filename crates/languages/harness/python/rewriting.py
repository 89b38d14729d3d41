"""Rewrites an answer's tree so that it counts its own steps. Every line keeps its number."""

from __future__ import annotations

import ast
import builtins
from collections import OrderedDict, deque

from costs import PRICED, STATEMENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PRINTERS = {"print", "pprint", "write", "debug", "info"}

_COMBINING = (ast.Add, ast.Sub, ast.BitOr, ast.BitAnd, ast.BitXor)  # Containers have these too.


def hook(name: str, *arguments: ast.expr) -> ast.Call:
    """A call of one of the harness's functions."""
    return ast.Call(ast.Name(f"kata {name}", ast.Load()), list(arguments), [])


def _name(node: ast.expr) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _passed(node: ast.expr) -> ast.expr:
    """An argument, which may be a built-in for another to call."""
    return hook("priced", node) if _name(node) in PRICED else node


def _is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, (int, float))


def _charge(body: list[ast.stmt]) -> ast.stmt:
    """A statement that charges for `body`. Any loop or function in that charges for its own."""

    def statements(node: ast.AST) -> int:
        is_apart = isinstance(node, (ast.expr, ast.For, ast.While, ast.FunctionDef))
        inner = 0 if is_apart else sum(map(statements, ast.iter_child_nodes(node)))
        return isinstance(node, ast.stmt) + inner

    # So that the cost of a loop is not lost beside that of a long method round it.
    count = min(1 + sum(map(statements, body)), 8)
    steps = ast.Attribute(ast.Name("kata tally", ast.Load()), "steps", ast.Store())
    return ast.AugAssign(steps, ast.Add(), ast.Constant(count * STATEMENT))


class Rewriter(ast.NodeTransformer):
    """Gives each replacement the line of its original."""

    def visit(self, node: ast.AST) -> Any:
        return ast.copy_location(super().visit(node), node)


class Counting(Rewriter):
    """Charges for each function, each turn of a loop, and all work inside a built-in."""

    def __init__(self, tree: ast.Module) -> None:
        definitions = (ast.FunctionDef, ast.ClassDef)
        own = {node.name for node in ast.walk(tree) if isinstance(node, definitions)}
        usual = {name for holder in (builtins, deque, OrderedDict, set) for name in dir(holder)}
        # Any other name may be a built-in under an alias.
        self.unpriced = (own | usual) - PRICED
        self.printers = _PRINTERS - own

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.For | ast.While) -> ast.AST:
        charge = _charge(node.body)
        self.generic_visit(node)
        has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node, clean=False)
        node.body.insert(1 if has_docstring else 0, charge)
        return node

    visit_For = visit_While = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.And(), [hook("step"), node.body])
        return node

    def visit_ListComp(
        self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
    ) -> ast.AST:
        self.generic_visit(node)
        name = "lazily" if isinstance(node, ast.GeneratorExp) else "each"
        for loop in node.generators:
            loop.iter = hook(name, loop.iter, ast.Constant(2 * STATEMENT))
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = _name(node.func)
        self.generic_visit(node)
        node.args = [_passed(argument) for argument in node.args]
        for keyword in node.keywords:
            keyword.value = _passed(keyword.value)
        if name in self.unpriced or (name == "pop" and not node.args):
            return node
        return ast.Call(hook("call").func, [node.func, *node.args], node.keywords)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        is_slice = isinstance(node.slice, ast.Slice)
        if isinstance(node.ctx, ast.Load):
            return hook("made", node) if is_slice else node
        if is_slice or isinstance(node.ctx, ast.Del):
            node.value = hook("Spliced", node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return node
        found = hook("contains", node.left, node.comparators[0])
        return found if isinstance(node.ops[0], ast.In) else ast.UnaryOp(ast.Not(), found)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Mod):
            may_build = isinstance(node.left, ast.Constant)
        else:
            may_build = isinstance(node.op, (*_COMBINING, ast.Mult))
        has_number = _is_number(node.left) or _is_number(node.right)
        is_arithmetic = has_number and not isinstance(node.op, ast.Mult)
        return hook("made", node) if may_build and not is_arithmetic else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, _COMBINING) and not _is_number(node.value):
            target: ast.expr = ast.Constant(None)
            # It is read a second time, so only where that can have no effect.
            if isinstance(node.target, ast.Name):
                target = ast.Name(node.target.id, ast.Load())
            elif isinstance(node.target, ast.Attribute) and isinstance(node.target.value, ast.Name):
                target = ast.Attribute(node.target.value, node.target.attr, ast.Load())
            node.value = hook("addition", target, node.value)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        if any(isinstance(part, ast.Starred) for part in getattr(node.targets[0], "elts", ())):
            node.value = hook("each", node.value)
        return node

    def visit_Starred(self, node: ast.Starred | ast.YieldFrom) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node, ast.YieldFrom):
            node.value = hook("lazily", node.value)
        elif isinstance(node.ctx, ast.Load):
            node.value = hook("each", node.value)
        return node

    visit_YieldFrom = visit_Starred

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        self.generic_visit(node)
        return hook("made", node) if None in node.keys else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = self.visit(part.value)
        return hook("made", node)

    def visit_Expr(self, node: ast.Expr | ast.Assert) -> ast.AST:
        """Printing and asserting are free, as `println!` and `debug_assert!` are."""
        is_free = isinstance(node, ast.Assert) or (
            isinstance(node.value, ast.Call) and _name(node.value.func) in self.printers
        )
        self.generic_visit(node)
        tally = ast.withitem(ast.Name("kata tally", ast.Load()))
        return ast.With([tally], [node]) if is_free else node

    visit_Assert = visit_Expr

    def visit_match_case(self, node: Any) -> Any:
        """A pattern may have no call in it."""
        node.body = [self.visit(statement) for statement in node.body]
        return node


class Watching(Rewriter):
    """Makes each list that the answer writes out a watched one."""

    def visit_List(self, node: ast.List | ast.ListComp) -> ast.AST:
        self.generic_visit(node)
        is_target = isinstance(node, ast.List) and not isinstance(node.ctx, ast.Load)
        if is_target:
            return node
        return hook("list", node) if getattr(node, "elts", True) else hook("empty list")

    visit_ListComp = visit_List
