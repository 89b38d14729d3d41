"""Finds the class to grade, and the part of the file that it needs. The rest is never run."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)

# An answer may use these and their contents without importing them, as on LeetCode.
_IMPLICIT = (
    *("collections", "math", "heapq", "bisect", "itertools", "sys", "functools", "operator"),
    *("copy", "queue", "typing", "random", "string", "statistics"),
)


def bound(node: ast.AST) -> Iterator[str]:
    """The names that `node` binds in the scope that it is in."""
    if isinstance(node, _DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif isinstance(node, ast.ExceptHandler) and node.name:
        yield node.name
    if not isinstance(node, _DEFINITIONS + _FUNCTIONS + _COMPREHENSIONS):
        for child in ast.iter_child_nodes(node):
            yield from bound(child)


def used(node: ast.AST) -> set[str]:
    """The names that `node` takes from outside. Annotations in a function are never evaluated."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    if isinstance(node, ast.AnnAssign) and not isinstance(node.target, ast.Name):
        return used(node.target) | used(node.value or ast.Pass())
    parts = [child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.arg)]
    parts = [part for part in parts if part is not getattr(node, "returns", None)]
    names = {name for part in parts for name in used(part)}
    if not isinstance(node, _FUNCTIONS + _COMPREHENSIONS):
        return names
    names -= {name for part in parts for name in bound(part)}
    if isinstance(node, _FUNCTIONS):
        names -= {arg.arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)}
        names |= used(node.args)
        names.update(*(part.names for part in ast.walk(node) if isinstance(part, ast.Global)))
    return names


def _changed(statement: ast.stmt) -> set[str]:
    """The names that a statement binds, or whose values it may change."""
    names = set(bound(statement))
    for node in () if isinstance(statement, _DEFINITIONS) else ast.walk(statement):
        if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
            names |= used(node.value)
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in dir(list):
            names |= used(node.func)
    return names


def candidates(tree: ast.Module, name: str, methods: list[list[str]]) -> list[str]:
    """The class with that `name`, or else those with most of the `methods`, as dotted paths."""
    if any(name in bound(statement) for statement in tree.body):
        return [name]
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    for outer in list(classes.values()):
        inner = (node for node in outer.body if isinstance(node, ast.ClassDef))
        classes.update({f"{outer.name}.{node.name}": node for node in inner})

    def members(node: ast.ClassDef) -> set[str]:
        bases = [classes[base] for part in node.bases for base in used(part) if base in classes]
        inherited = [members(base) for base in bases if base.lineno < node.lineno]
        return set[str]().union(*map(bound, node.body), *inherited)

    def score(node: ast.ClassDef) -> int:
        has = [not members(node).isdisjoint(names) for names in methods]
        return len(has) + 1 if node.name == name else has[0] * sum(has)

    most = max([1, *map(score, classes.values())])
    best = {path: node for path, node in classes.items() if score(node) == most}
    helpers = {helper for node in best.values() for helper in used(node) - {node.name}}
    return [path for path in best if path not in helpers] or list(best)


def needed(tree: ast.Module, root: str) -> tuple[list[ast.stmt], set[str]]:
    """The statements that the class `root` needs, and the names that they leave undefined."""
    statements = _without_trials(tree.body, root)
    facts = [(statement, _changed(statement)) for statement in statements]
    kept: set[ast.stmt] = set()
    names = {root}
    while more := [part for part, changed in facts if changed & names and part not in kept]:
        kept.update(more)
        names.update(*map(used, more))

    unknown = names.difference(dir(builtins), *map(bound, kept))
    body = [line for name in sorted(unknown) for line in _implicit_import(name)]
    unknown.difference_update(*map(bound, body))
    for statement in statements:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            wanted = names | {"*"} if unknown else names
            statement.names = [alias for alias in statement.names if next(bound(alias)) in wanted]
            body += [statement] if statement.names else []
        elif statement in kept:
            body.append(statement)
    return body, unknown


def versions(statements: list[ast.stmt], name: str) -> list[ast.ClassDef]:
    return [node for node in statements if isinstance(node, ast.ClassDef) and node.name == name]


def _without_trials(statements: list[ast.stmt], root: str) -> list[ast.stmt]:
    """Leaves out earlier versions of the class, and whatever makes or uses an instance of it."""
    earlier = versions(statements, root)
    if not earlier or any(root in used(base) for base in earlier.pop().bases):
        earlier = []
    kept: list[ast.stmt] = []
    trial = {"__name__"}
    for statement in statements:
        if not isinstance(statement, _DEFINITIONS):
            calls = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
            is_branch = isinstance(statement, ast.If)
            uses_trial = used(statement) & (trial if is_branch else trial - {"__name__"})
            if uses_trial or any(root in used(function) for function in calls):
                trial.update(bound(statement))
                continue
        trial.difference_update(bound(statement))
        kept += [] if statement in earlier else [statement]
    return kept


def _implicit_import(name: str) -> list[ast.stmt]:
    if name in _IMPLICIT:
        return ast.parse(f"import {name}").body
    for module in _IMPLICIT:
        if not name.startswith("_") and hasattr(__import__(module), name):
            return ast.parse(f"from {module} import {name}").body
    return []
