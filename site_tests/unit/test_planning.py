import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coursekit.kernel.planning import History, Run, needs

NAMES = st.sampled_from("abc")
STATEMENTS = st.sampled_from(
    [
        "{0} = [{2}]",
        "{0} = {1}",
        "{0} = {1} + [{2}]",
        "{0} += [{2}]",
        "{0}.append({2})",
        "{0}[0] = {2}",
        "if len({1}) > 1: {0} = [{2}]",
        "for item in [{0}]: item.append({2})",
        "{0} = [n + 1 for n in {1}]",
        "def grow(): {0}.append({2})",
        "def grow():\n global {0}\n {0} = [{2}]",
        "grow()",
        "print({0})",
    ]
)
CELLS = st.builds(str.format, STATEMENTS, NAMES, NAMES, st.integers(1, 9))
FIRST = ["a = [0]", "b = [0]", "c = [0]", "def grow(): pass"]


def outcome(sources):
    namespace = {"print": lambda _: None}
    for source in sources:
        exec(source, namespace)
    return namespace["result"]


@settings(max_examples=500)
@given(st.lists(CELLS, max_size=8), NAMES)
def test_the_needed_cells_give_the_result_of_all_of_them(cells, name):
    sources = [*FIRST, *cells, f"result = {name}"]
    assert outcome([*(sources[i] for i in needs(sources)), sources[-1]]) == outcome(sources)


@pytest.mark.parametrize(
    ("sources", "needed"),
    [
        (["x = 1", "while True: pass", "x"], [0]),
        (["x = 1", "print(x)", "x"], [0]),
        (["x = 1", "for x in 'ab': print(x)"], []),
        (["x = 1", "[x for x in 'ab']"], []),
        (["x = 1", "def f(x): return x"], []),
        (["x = 1", "def f(): return x"], [0]),
        (["import random", "random.seed(1)", "random.random()"], [0, 1]),
        (["import random; random.seed(1)", "import random; random.random()"], [0]),
        (["from math import *", "pi"], [0]),
        (["open('a', 'w')", "open('a')"], [0]),
        (["x = (", "x"], [0]),
        (["x = (", "print(1)"], []),
    ],
)
def test_only_what_is_needed_runs(sources, needed):
    assert needs(sources) == needed


class Page:
    """Runs cells as the page does."""

    def __init__(self):
        self.history, self.variables, self.ran = History(), {}, []

    def run(self, sources):
        plan = self.history.plan(sources)
        if plan.from_scratch:
            self.history, self.variables = History(), {}
        self.ran = plan.first
        for cell in [*plan.first, len(sources) - 1]:
            try:
                exec(sources[cell], self.variables)
                self.history.record(Run(cell, sources[cell], True))
            except ZeroDivisionError:
                self.history.record(Run(cell, sources[cell], False))
        return self.variables.get("result")


PLAIN = ["{0} = [{2}]", "{0} = {1} + [{2}]", "{0} += [{2}]", "{0}.append({2})", "len({0})"]
EDITS = st.builds(str.format, st.sampled_from(PLAIN), NAMES, NAMES, st.integers(1, 9))


@settings(max_examples=500)
@given(st.lists(st.tuples(st.integers(3, 6), st.none() | EDITS), max_size=12), NAMES)
def test_after_any_edits_and_runs_the_result_is_that_of_a_run_from_the_top(actions, name):
    page, sources = Page(), [*FIRST[:3], *["pass"] * 4, f"result = {name}"]
    for cell, edit in actions:
        if edit:
            sources[cell] = edit
        else:
            page.run(sources[: cell + 1])
            assert page.run(sources) == outcome(sources)
    assert page.run(sources) == outcome(sources)


def test_cells_that_are_up_to_date_do_not_run_again():
    page, sources = Page(), ["x = [1]", "y = sorted(x)", "result = max(y)"]
    for ran in ([0, 1], []):
        page.run(sources)
        assert page.ran == ran


def test_a_failed_cell_is_retried_only_if_it_defines_what_is_read():
    page, sources = Page(), ["x = [1]", "x.append(2); 1 / 0", "result = x"]
    assert [page.run(sources), page.run(sources), page.ran] == [[1, 2], [1, 2], []]
    page, sources = Page(), ["x = 1; 1 / 0", "result = x"]
    assert [page.run(sources), page.run(sources), page.ran] == [1, 1, [0]]
