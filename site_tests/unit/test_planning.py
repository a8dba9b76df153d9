import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coursekit.kernel.planning import History, needs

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
        (["from math import *", "pi"], [0]),
        (["open('a', 'w')", "open('a')"], [0]),
        (["x = (", "x"], [0]),
        (["x = (", "print(1)"], []),
    ],
)
def test_only_what_is_needed_runs(sources, needed):
    assert needs(sources) == needed


def test_cells_run_again_only_when_out_of_date():
    sources, history = ["x = 1", "y = x", "y"], History()
    for index in (0, 1):
        history.record(index, sources[index], succeeded=True)
    assert history.plan(sources).first == []
    assert history.plan(["x = 2", *sources[1:]]).first == [0, 1]
    history.record(0, sources[0], succeeded=True)
    assert history.plan(sources).first == [1]
    history.record(1, sources[1], succeeded=True)
    history.record(3, "y = 'later'", succeeded=True)
    assert history.plan(sources).first == [1]


def test_a_failed_cell_is_retried_only_if_it_defines_what_is_read():
    sources, history = ["x = [1]", "x.append(1); 1 / 0", "x"], History()
    history.record(0, sources[0], succeeded=False)
    assert history.plan(sources) == ([0, 1], [0])
    history.record(0, sources[0], succeeded=True)
    history.record(1, sources[1], succeeded=False)
    assert history.plan(sources).first == []
