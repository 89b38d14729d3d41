"""The program that gets an answer ready to run, or says why it cannot be. It runs once a check."""

from __future__ import annotations
import __future__

import ast
import marshal
import os
import sys
from types import CodeType, FunctionType

import loading
import selection
import wire
from costs import ANSWER
from rewriting import Counting, Watching

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, NoReturn

READY, ERRORS, OUTDATED, NO_CLASS, SEVERAL_CLASSES, NO_CONSTRUCTOR = range(6)

_OLD_NAMES = {"xrange", "raw_input", "unicode", "basestring", "long", "unichr", "cmp"}
_OLD_ATTRIBUTES = {"maxint", "has_key", "iteritems", "iterkeys", "itervalues"}
_OLD_SYNTAX = (
    r"""(^|[:;])\s*(print|exec)(\s+[\w"'\[]|["']|\s*>>)|^\s*(except|raise)\s+[\w.]+\s*,"""
    r"""|<>|\b\d+L\b|\bur["']|[\s(=]`[\w.]+`"""
)


def finish(
    outcome: int, line: int = 0, texts: Sequence[str] = (), missing: bytes = b"", rest: bytes = b""
) -> NoReturn:
    """Tells the grader what came of it."""
    wire.send(map(wire.unsigned, (outcome, line, len(texts))))
    wire.send((*map(wire.text, texts), wire.unsigned(len(missing)), missing, rest))
    wire.flush()
    os._exit(0)


def prepare(source: str, interface: dict[str, Any]) -> NoReturn:
    tree, methods = ast.parse(source, ANSWER), interface["methods"]
    paths = selection.candidates(tree, interface["type_name"], [it["names"] for it in methods])
    if len(paths) != 1:
        finish(SEVERAL_CLASSES if paths else NO_CLASS, texts=paths)
    versions = selection.versions(tree.body, paths[0])
    tree.body, unknown = selection.needed(tree, paths[0].partition(".")[0])
    if old := _lines_of_python_2(tree, unknown):
        finish(OUTDATED, min(old))

    plain = _compile(Counting(tree).visit(tree))
    watched = _compile(Watching().visit(tree)) if interface["watches_containers"] else None
    subject = loading.load(plain, paths[0], is_watched=False)
    if not _takes(subject, len(interface["constructor"])):
        finish(NO_CONSTRUCTOR)
    for method in methods:
        method["name"] = next((name for name in method["names"] if _offers(subject, name)), None)
    finish(
        READY,
        line=versions[-1].lineno if len(versions) > 1 else 0,
        missing=bytes(method["number"] for method in methods if not method["name"]),
        rest=marshal.dumps((interface, paths[0], plain, watched)),
    )


def _compile(tree: ast.Module) -> CodeType:
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(ast.fix_missing_locations(tree), ANSWER, "exec", flags)
    return code


def _lines_of_python_2(tree: ast.Module, unknown: set[str]) -> list[int]:
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own |= {n.attr for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)}
    imports = (node for node in tree.body if isinstance(node, (ast.Import, ast.ImportFrom)))
    return [
        node.lineno
        for node in nodes
        if (isinstance(node, ast.Name) and node.id in _OLD_NAMES and node.id in unknown)
        or (isinstance(node, ast.Attribute) and node.attr in _OLD_ATTRIBUTES - own)
    ] + [node.lineno for node in imports if getattr(node, "module", node.names[0].name) == "Queue"]


def _offers(subject: type, name: str) -> bool:
    member = getattr(subject, name, None)
    return callable(member) or isinstance(member, property)


def _takes(subject: Any, count: int) -> bool:
    """Whether the class can be given this many arguments, as far as can be told."""
    if not isinstance(subject.__init__, FunctionType):
        return subject.__init__ is not object.__init__ or count == 0
    code, defaults = subject.__init__.__code__, subject.__init__.__defaults__ or ()
    takes_any_more = code.co_flags & 4
    most = code.co_argcount - 1
    return bool(most - len(defaults) <= count and (count <= most or takes_any_more))


def _reject(error: BaseException, source: str, file_name: str) -> NoReturn:
    import re

    line = (loading.lines(error) or [0])[0]
    message, column = loading.describe(error), 0
    if isinstance(error, SyntaxError):
        line, column = error.lineno or 0, error.offset or 0
        message = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, ImportError):
        message += "\nAn answer is one file, and may import only the standard library."
    elif not line and isinstance(error, (RecursionError, MemoryError)):
        message = "The file is nested too deeply for Python."
    quoted = "".join(source.split("\n")[line - 1 : line])
    if isinstance(error, SyntaxError) and re.search(_OLD_SYNTAX, quoted.partition("#")[0]):
        finish(OUTDATED, line)
    place = [f"{file_name}:{line}" if line else file_name]
    if 0 < len(quoted) < 400:
        indent = len(quoted) - len(quoted.lstrip())
        place.append("    " + quoted.strip())
        place += [" " * (3 + column - indent) + "^"] if column > indent else []
    finish(ERRORS, texts=["\n".join([*place, message])])


def main() -> None:
    wire.connect()
    wire.send([b"\0"])  # From here on, any trouble is the answer's.
    wire.flush()
    loading.set_up(is_printing=False)
    with open("answer.txt", encoding="utf-8") as file:
        source = file.read()
    # This JSON is ours, and importing `json` would take longer than all the rest.
    interface = eval(sys.argv[1], {"true": True, "false": False, "null": None})
    try:
        prepare(source, interface)
    except BaseException as error:
        _reject(error, source, sys.argv[2])


if __name__ == "__main__":
    main()
