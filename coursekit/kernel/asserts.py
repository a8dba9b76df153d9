"""Make the plain asserts of a checks file report what they compared."""

import ast
import sys
from types import ModuleType

CHECKS_FILE = "<checks>"
_EXPECTATIONS: dict[type[ast.cmpop], tuple[str, str]] = {
    # How to word the other side, when the learner's value is on the left and on the right.
    ast.Eq: ("", ""),
    ast.Is: ("", ""),
    ast.NotEq: ("anything but ", "anything but "),
    ast.IsNot: ("anything but ", "anything but "),
    ast.Lt: ("less than ", "more than "),
    ast.LtE: ("at most ", "at least "),
    ast.Gt: ("more than ", "less than "),
    ast.GtE: ("at least ", "at most "),
    ast.In: ("one of ", "something that contains "),
    ast.NotIn: ("none of ", "something without "),
}


class FailedComparison(AssertionError):
    """`assert left <op> right` was false."""

    def __init__(self, message: object, wording: tuple[str, str], sides: list[object]) -> None:
        super().__init__(*([] if message is None else [message]))
        self._wording = wording
        self.sides = sides

    def got_and_expected(self, returned: list[object]) -> tuple[object, str, object]:
        """Return the learner's value, the words for what was expected, and the expected value."""
        left, right = self.sides
        on_left, on_right = (any(side is value for value in returned) for side in self.sides)
        is_containment = self._wording in (_EXPECTATIONS[ast.In], _EXPECTATIONS[ast.NotIn])
        if not on_left and (on_right or is_containment):
            return right, self._wording[1], left
        return left, self._wording[0], right


def load_checks(source: str) -> ModuleType:
    """Run a checks file with its comparisons instrumented."""
    tree = ast.fix_missing_locations(_Instrument().visit(ast.parse(source, CHECKS_FILE)))
    module = sys.modules["checks"] = ModuleType("checks")
    vars(module)["_FailedComparison"] = FailedComparison
    exec(compile(tree, CHECKS_FILE, "exec"), vars(module))
    return module


class _Instrument(ast.NodeTransformer):
    def visit_Assert(self, node: ast.Assert) -> ast.stmt | list[ast.stmt]:
        test = node.test
        if not isinstance(test, ast.Compare) or len(test.ops) != 1:
            node.msg = node.msg or ast.Constant(f"This should be true: {ast.unparse(test)}")
            return node
        operator = test.ops[0]
        sides = ast.List([test.left, test.comparators[0]], ast.Load())
        comparison = ast.Compare(ast.Name("_sides[0]"), [operator], [ast.Name("_sides[1]")])
        message = ast.unparse(node.msg) if node.msg else "None"
        replacement = ast.parse(
            f"_sides = {ast.unparse(sides)}\n"
            f"if not ({ast.unparse(comparison)}):\n"
            f"    raise _FailedComparison(({message}), {_EXPECTATIONS[type(operator)]}, _sides)"
        )
        for part in ast.walk(replacement):
            ast.copy_location(part, node)
        return replacement.body
