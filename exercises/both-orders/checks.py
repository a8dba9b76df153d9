from itertools import product

from lessonlib import Pair, PairwiseJudge

NOT_ALLOWED = [PairwiseJudge.compare_all, Pair.choices.fget]


class Picker:
    """Gives a set position for each order of two replies."""

    def __init__(self, a, b, with_a_first, with_b_first):
        self.positions = {(a, b): with_a_first, (b, a): with_b_first}
        self.asked = set()

    def __repr__(self):
        return "<a judge that says {!r} with a first, and {!r} with b first>".format(
            *self.positions.values()
        )

    def __call__(self, first, second):
        assert (first, second) in self.positions, "Give `pick` the two replies, `a` and `b`."
        self.asked.add((first, second))
        return self.positions[first, second]


def test_step1_a_position_becomes_a_name(learner):
    for first, second in [("b", "a"), ("a", "b"), ("old", "new")]:
        for position, name in [("first", first), ("second", second)]:
            assert learner.map_back(position, first, second) == name, (
                f"Return the name that was passed in as `{position}`."
            )


def test_step1_a_tie_stays_a_tie(learner):
    for names in [("a", "b"), ("b", "a")]:
        assert learner.map_back("tie", *names) == "tie", "A tie belongs to neither system."


def test_step2_every_pair_of_positions(learner):
    a_first = {"first": "a", "second": "b", "tie": "tie"}
    b_first = {"first": "b", "second": "a", "tie": "tie"}
    for replies in [("Dogs cost £4.", "Dogs go free."), ("No.", "Yes, until noon.")]:
        for one, other in product(a_first, repeat=2):
            pick = Picker(*replies, one, other)
            got = learner.both_orders(pick, *replies)
            assert len(pick.asked) == 2, "Ask in both orders: once with each reply first."
            assert isinstance(got, tuple | list) and len(got) == 2, "Return two choices."
            assert got[0] == a_first[one], (
                'Start with the choice made when `a` was first, as `"a"`, `"b"` or `"tie"`.'
            )
            assert got[1] == b_first[other], (
                'After the swap, the first position holds `"b"` and the second holds `"a"`.'
            )
