from itertools import permutations

from lessonlib import majority

NOT_ALLOWED = [majority]
T, F = True, False


def expect(learner, cases, message):
    for verdicts, wanted in cases:
        for order in dict.fromkeys(permutations(verdicts)):
            assert learner.vote(list(order)) == wanted, message


def test_three_verdicts(learner):
    cases = [([T, T, F], T), ([T, F, F], F), ([T, T, T], T), ([F, F, F], F)]
    expect(learner, cases, "Return the verdict that most of the judges gave.")


def test_two_that_agree(learner):
    cases = [([T, T, None], T), ([F, F, None], F)]
    expect(learner, cases, "Two of three are a majority, whatever the third says.")


def test_a_split(learner):
    cases = [([T, F, None], None), ([T, F], None), ([T, T, F, F], None)]
    expect(learner, cases, "Neither side has more than half. That is no verdict, not a fail.")


def test_too_few_verdicts(learner):
    cases = [([T, None, None], None), ([F, None, None], None), ([None] * 3, None)]
    expect(learner, cases, "A side needs more than half of all the judges, silent ones included.")


def test_other_sizes(learner):
    cases = [([T], T), ([T, T, F, F, F], F), ([T, T, T, F, None], T), ([T, T, F, None, None], None)]
    expect(learner, cases, "A jury can be of any size. Compare each count with half of it.")
