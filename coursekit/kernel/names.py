"""What a piece of source reads, defines and imports, found without running it."""

import ast
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_BLOCKS = (ast.If, ast.For, ast.AsyncFor, ast.While, ast.With, ast.AsyncWith, ast.Try, ast.Match)
_READ_ONLY_CALLS = {"print", "display", "len", "repr", "round", "str", "type"}
_MUTATING_METHODS = {
    *("add", "append", "clear", "discard", "extend", "insert", "pop", "popitem"),
    *("remove", "reverse", "setdefault", "sort", "update"),
}
_CHANGE_SHARED_STATE = {"open", "write_text", "write_bytes", "to_csv", "seed", "set_option"}
# Stands for state with no name: files, random seeds, and what `from x import *` defines.
UNNAMED = "*"


class Names(NamedTuple):
    """The names of one source.

    `mutates` holds the names whose values it plainly alters. `may_change` is false only if it
    surely alters none.
    """

    inputs: frozenset[str] = frozenset()
    defines: frozenset[str] = frozenset()
    imports: frozenset[str] = frozenset()
    mutates: frozenset[str] = frozenset()
    may_change: bool = False
    readable: bool = True


@lru_cache(maxsize=256)
def names_in(source: str) -> Names:
    """Analyse a source. One that does not parse is not `readable`, and has no names."""
    try:
        tree = ast.parse(source)
        inputs, defines = _inputs(tree.body, set()), _bound(tree.body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Names(readable=False)
    nodes = list(ast.walk(tree))
    defines |= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    if any(_changes_shared_state(node) for node in nodes):
        defines.add(UNNAMED)
    imports = {module.partition(".")[0] for node in nodes for module in _modules(node)}
    may_change = any(_may_change(node) for node in nodes)
    return Names(
        frozenset(inputs),
        frozenset(defines),
        frozenset(imports),
        frozenset(filter(None, map(_mutated, nodes))),
        may_change,
    )


def _inputs(nodes: Iterable[ast.AST], known: set[str]) -> set[str]:
    """Return the names that the nodes read before surely binding them."""
    known, found = set(known), set()
    for node in nodes:
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Store):
            found |= {node.id} - known
        elif isinstance(node, ast.AugAssign):
            found |= (_bound([node.target]) - known) | _inputs(children, known)
        elif isinstance(node, ast.Assign):
            found |= _inputs([node.value, *node.targets], known)
        elif isinstance(node, ast.AnnAssign | ast.NamedExpr):
            found |= _inputs(reversed(children), known)
        elif isinstance(node, ast.For | ast.AsyncFor):
            found |= _inputs([node.iter, node.target, *node.body], known)
            found |= _inputs(node.orelse, known)
        elif isinstance(node, ast.comprehension):
            found |= _inputs([node.iter, node.target, *node.ifs], known)
        elif isinstance(node, _COMPREHENSIONS):
            results = [child for child in children if not isinstance(child, ast.comprehension)]
            found |= _inputs([*node.generators, *results], known)
        elif isinstance(node, ast.If | ast.Try):
            # One branch does not see what another binds.
            others = [child for child in children if child not in node.body]
            found |= _inputs(node.body, known)
            found |= set().union(*(_inputs([other], known) for other in others))
        else:
            found |= _inputs(children, known)
        if not isinstance(node, (*_BLOCKS, ast.match_case)):
            known |= _bound([node])
    return found


def _bound(nodes: Iterable[ast.AST]) -> set[str]:
    """Return the names that the nodes may bind in their own scope."""
    found = set()
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            found.add(node.id)
        elif isinstance(node, ast.arg):
            found.add(node.arg)
        elif isinstance(node, ast.alias):
            found.add(node.asname or node.name.partition(".")[0])
        elif name := getattr(node, "name", None):
            found.add(name)
        if not isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef)):
            found |= _bound(ast.iter_child_nodes(node))
    return found


def _modules(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        return [node.module]
    return []


def _changes_shared_state(node: ast.AST) -> bool:
    return (getattr(node, "id", None) or getattr(node, "attr", None)) in _CHANGE_SHARED_STATE


def _mutated(node: ast.AST) -> str | None:
    """Return `x` for `x[0] = 1`, `x.a.append(1)` or `x.dropna(inplace=True)`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        is_in_place = any(keyword.arg == "inplace" for keyword in node.keywords)
        if not is_in_place and node.func.attr not in _MUTATING_METHODS:
            return None
        node = node.func
    elif not isinstance(node, ast.Attribute | ast.Subscript) or isinstance(node.ctx, ast.Load):
        return None
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return getattr(node, "id", None)


def _may_change(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", None) not in _READ_ONLY_CALLS
    if isinstance(node, ast.Attribute | ast.Subscript):
        return not isinstance(node.ctx, ast.Load)
    return isinstance(node, ast.AugAssign) or bool(getattr(node, "decorator_list", None))
