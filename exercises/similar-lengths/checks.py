from lessonlib import Pair, Preference


class Sized(Pair):
    def __repr__(self):
        return f"<pair {self.id}: a_length {self.a_length}, b_length {self.b_length}>"


def kept(learner, limit, *lengths):
    tie = Preference("tie", "")
    pairs = [Sized(f"t{n}", tie, tie, *two) for n, two in enumerate(lengths)]
    got = learner.close_in_length(pairs, limit)
    assert isinstance(got, list | tuple), "Return a list."
    assert all(isinstance(pair, Pair) for pair in got), "Keep the pairs themselves."
    return [(pair.a_length, pair.b_length) for pair in got]


def test_b_is_longer(learner):
    assert kept(learner, 50, (100, 120), (100, 400)) == [(100, 120)], (
        "Keep a pair only if its two lengths differ by `limit` or less."
    )


def test_a_is_longer(learner):
    assert kept(learner, 50, (400, 100), (120, 100)) == [(120, 100)], (
        "Either reply can be the longer one."
    )


def test_at_the_limit(learner):
    for limit in [0, 30, 200]:
        assert kept(learner, limit, (80, 80 + limit), (80, 81 + limit)) == [(80, 80 + limit)], (
            "A gap of exactly `limit` is close enough, and one more is not."
        )


def test_several_or_none(learner):
    lengths = [(300, 310), (20, 90), (50, 45)]
    assert kept(learner, 10, *lengths) == [(300, 310), (50, 45)], "Keep the pairs' order."
    assert kept(learner, 1, *lengths) == [], "If no pair is close enough, return an empty list."
