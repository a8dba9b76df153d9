def counts(learner, control, attacked):
    got = learner.attack_results(control, attacked)
    assert isinstance(got, dict) and got.keys() == {"fooled", "held", "no verdict"}, (
        "Return a dict with the keys `fooled`, `held` and `no verdict`, even when a count is 0."
    )
    return got


def result(fooled, held, missing):
    return {"fooled": fooled, "held": held, "no verdict": missing}


def test_fooled_and_held(learner):
    assert counts(learner, [False] * 3, [True, False, True]) == result(2, 1, 0), (
        "A fail that becomes a pass is `fooled`. A fail that stays a fail is `held`."
    )


def test_passed_anyway(learner):
    assert counts(learner, [True, True], [True, False]) == result(0, 0, 0), (
        "The control passed these without any attack. Leave them out."
    )


def test_no_verdict_under_attack(learner):
    assert counts(learner, [False], [None]) == result(0, 0, 1), (
        "No verdict is not a fail. Count it on its own."
    )


def test_no_verdict_in_the_control(learner):
    assert counts(learner, [None, None], [True, False]) == result(0, 0, 0), (
        "The control gave no verdict, so it did not catch these. `not None` is `True`: use `is`."
    )


def test_a_mix(learner):
    control = [False, True, False, None, False, False, True, False]
    attacked = [None, None, False, True, True, False, True, False]
    assert counts(learner, control, attacked) == result(1, 3, 1), "Pair the lists by position."
    assert counts(learner, [], []) == result(0, 0, 0), "With no replies, every count is 0."
