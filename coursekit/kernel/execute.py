"""Execute a learner's source in a module, with top-level `await`."""

import ast
import inspect
import itertools
import linecache
import sys
from types import ModuleType
from typing import Any, NoReturn

from coursekit.kernel.rich import display

_runs = itertools.count(1)
# File name of each executed source, to the label that a traceback gives it.
LABELS: dict[str, str] = {}


class InputUnavailable(RuntimeError):
    """Raised by `input()`, which would otherwise wait for ever."""


def new_module(name: str) -> ModuleType:
    """Return an empty module, registered so that dataclasses and pickle can find it."""
    module = ModuleType(name)
    vars(module).update(display=display, input=_no_input)
    sys.modules[name] = module
    return module


def register(source: str, label: str) -> str:
    """Give this version of a source its own file name, so old functions keep their old lines."""
    filename = f"<{label}, run {next(_runs)}>"
    LABELS[filename] = label
    linecache.cache[filename] = (
        len(source),
        None,
        [f"{x}\n" for x in source.split("\n")],
        filename,
    )
    return filename


async def execute(source: str, filename: str, module: ModuleType) -> object:
    """Run the source, and return the value of its last line if that is an expression."""
    tree = ast.parse(source, filename)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or _ends_in_semicolon(source, last):
        return await _evaluate(_compile(tree, filename, "exec"), module)
    tree.body.pop()
    statements = _compile(tree, filename, "exec")
    expression = _compile(ast.Expression(last.value), filename, "eval")
    await _evaluate(statements, module)
    return await _evaluate(expression, module)


async def run_setup(setup: list[str], module: ModuleType) -> None:
    """Run a lesson's setup blocks."""
    for source in setup:
        await execute(source, register(source, "the setup block"), module)


def _ends_in_semicolon(source: str, last: ast.Expr) -> bool:
    line = source.split("\n")[(last.end_lineno or 1) - 1].encode()
    return line[last.end_col_offset :].lstrip().startswith(b";")


def _compile(tree: ast.Module | ast.Expression, filename: str, mode: str) -> Any:
    return compile(tree, filename, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)


async def _evaluate(code: Any, module: ModuleType) -> object:
    result = eval(code, vars(module))
    return await result if code.co_flags & inspect.CO_COROUTINE else result


def _no_input(prompt: object = "") -> NoReturn:
    raise InputUnavailable(
        'input() is not supported here. Put the text in a variable: name = "Ada"'
    )
