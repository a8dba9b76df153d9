from math import isclose

from lessonlib import sign_test

NOT_ALLOWED = [sign_test]


def expect(learner, split, message):
    got, p = learner.chance_of_split(*split), sign_test(*split)
    assert isinstance(got, int | float), "Return a number from 0 to 1."
    if isclose(got, p / 2):
        message = "That counts one direction only. A lean the other way is just as uneven."
    assert isclose(got, p, rel_tol=1e-6), f"Expected {p:.4g}. {message}"


def test_all_one_way(learner):
    for split in [(3, 0), (0, 6)]:
        expect(learner, split, "Two sequences are this uneven: all heads, and all tails.")


def test_some_each_way(learner):
    for split in [(3, 1), (2, 7), (12, 5), (20, 41)]:
        expect(learner, split, "Count this split and every split that is more uneven.")


def test_an_even_split(learner):
    for split in [(4, 4), (1, 1), (3, 2), (0, 0)]:
        expect(learner, split, "Every split is at least this uneven. Count each one only once.")
