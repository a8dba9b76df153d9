import random

from lessonlib import agreement, confusion

NOT_ALLOWED = [agreement, confusion]
GAP = "Leave out an item if either score is `None`. It is not in the count or in the total."


def is_near(got, expected):
    return isinstance(got, int | float) and abs(got - expected) < 1e-6


def random_scores(seed):
    rng = random.Random(seed)
    return [[3, *rng.choices([1, 2, 3, 4, 5, None], k=6 + seed)] for _ in range(2)]


def test_step1_exact(learner):
    for second, share in [([1, 3, 4, 2], 0.5), ([1, 3, 5, 5], 1), ([2, 2, 2, 2], 0)]:
        assert is_near(learner.share_agreeing([1, 3, 5, 5], second), share), (
            f"Return the share of items with the same two scores. Here that is {share}."
        )


def test_step1_within(learner):
    assert is_near(learner.share_agreeing([2, 4, 3], [3, 3, 3], within=1), 1), (
        "A gap that equals `within` counts as agreement, in either direction."
    )
    for first, second in [([1, 3], [5, 3]), ([5, 3], [1, 3])]:
        assert is_near(learner.share_agreeing(first, second, within=1), 0.5), (
            "1 and 5 are four apart, whichever comes first. Use `abs` on the gap."
        )


def test_step1_gaps(learner):
    try:
        got = learner.share_agreeing([4, None, 2, None, 1], [4, 3, None, None, 5])
    except TypeError:
        raise AssertionError(GAP) from None
    assert is_near(got, 0.5), GAP


def test_step1_nothing_to_compare(learner):
    message = "If no item has both scores, return `None`."
    try:
        got = learner.share_agreeing([None, 2], [3, None])
    except ZeroDivisionError:
        raise AssertionError(message) from None
    assert got is None, message


def test_step1_longer_lists(learner):
    for seed in range(9):
        first, second = random_scores(seed)
        expected = agreement(first, second, seed % 3).value
        assert is_near(learner.share_agreeing(first, second, within=seed % 3), expected), (
            f"Expected {expected:.3f}. Use the `within` that is passed in, and don't round."
        )


def counted(learner, first, second):
    try:
        got = learner.count_pairs(first, second)
    except IndexError:
        raise AssertionError("Lists count from 0, so a score of 5 belongs at index 4.") from None
    assert isinstance(got, list | tuple) and all(isinstance(r, list | tuple) for r in got), (
        "Return a list of five rows, each a list of five counts."
    )
    return [list(row) for row in got]


def test_step2_one_pair(learner):
    got = counted(learner, [1], [5])
    assert got == confusion([1], [5], range(1, 6)).counts, (
        "The table is the wrong way round. The first rater's score picks the row."
        if got == confusion([5], [1], range(1, 6)).counts
        else "This pair belongs in the first row and the last column."
    )


def test_step2_many_pairs(learner):
    for seed in range(9):
        first, second = random_scores(seed)
        try:
            got = counted(learner, first, second)
        except TypeError:
            raise AssertionError(GAP) from None
        assert got == confusion(first, second, range(1, 6)).counts, (
            "Add 1 for every item that has both scores. A pair can occur more than once."
        )
