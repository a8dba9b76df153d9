import random

from lessonlib import bootstrap

NOT_ALLOWED = [bootstrap]
ITEMS = [3, 14, 15, 92, 65, 35, 89, 79, 32, 38, 46, 26]


class Watching:
    """A statistic that keeps each list that it is given."""

    def __init__(self, name, function):
        self.name, self.function, self.seen = name, function, []

    def __repr__(self):
        return f"<{self.name}>"

    def __call__(self, items):
        self.seen.append(list(items))
        return self.function(items)


class Seeded(random.Random):
    def __repr__(self):
        return "rng"


def a_mean():
    return Watching("the mean", lambda items: sum(items) / len(items))


def ends(learner, items, statistic, seed=1):
    got = learner.bootstrap_interval(list(items), statistic, Seeded(seed))
    assert isinstance(got, tuple | list) and len(got) == 2, "Return two numbers: `(low, high)`."
    return tuple(got)


def test_the_resamples(learner):
    for items in [ITEMS, ITEMS[:7]]:
        mean = a_mean()
        ends(learner, items, mean)
        has_enough = len(mean.seen) >= 1000
        assert has_enough, "Call `statistic` on each of 1,000 resamples."
        are_whole = all(len(seen) == len(items) for seen in mean.seen)
        assert are_whole, "Each resample must be as long as `items`."
        has_repeats = any(len(set(seen)) < len(seen) for seen in mean.seen)
        assert has_repeats, "No item was ever drawn twice. Draw with replacement: `rng.choices`."
        do_vary = len({tuple(seen) for seen in mean.seen}) > 500
        assert do_vary, "Draw a new resample from the original `items` each time round the loop."


def test_the_middle_95(learner):
    pairs = list(zip(ITEMS, ITEMS[::-1], strict=True))[:10]
    ratio = Watching("a ratio", lambda rows: sum(a for a, _ in rows) / sum(b for _, b in rows))
    for items, statistic in [(ITEMS, a_mean()), (pairs, ratio)]:
        low, high = ends(learner, items, statistic)
        values = sorted(map(statistic.function, statistic.seen))
        assert low <= high, "Sort the values, and return the low end first."
        tail, slack = len(values) // 40, len(values) // 200
        is_middle = (
            values[tail - slack] - 0.001 <= low <= values[tail + slack] + 0.001
            and values[-1 - tail - slack] - 0.001 <= high <= values[-1 - tail + slack] + 0.001
        )
        assert is_middle, "Sort the values, then drop 2.5% of them from each end."


def test_the_seed(learner):
    is_repeatable = ends(learner, ITEMS, a_mean(), 5) == ends(learner, ITEMS, a_mean(), 5)
    assert is_repeatable, "Draw with the `rng` that is passed in, so that a result can be repeated."
