def table(learner, kinds, passed):
    got = learner.missed_by_kind(kinds, passed)
    assert isinstance(got, dict), "Return a dict."
    assert all(isinstance(pair, tuple | list) for pair in got.values()), (
        "Each value is a pair: `(missed, total)`."
    )
    return {kind: tuple(pair) for kind, pair in got.items()}


def test_one_kind(learner):
    got = table(learner, ["rude"] * 3, [True, False, True])
    assert got == {"rude": (2, 3)}, (
        "Every reply here is faulty, so a miss is a pass, not a fail."
        if got == {"rude": (1, 3)}
        else "For each kind, count the replies that passed, and all its replies."
    )


def test_nothing_missed(learner):
    assert table(learner, ["late", "late"], [False, False]) == {"late": (0, 2)}, (
        "Keep a kind that was always caught. It has 0 missed."
    )


def test_several_kinds(learner):
    got = table(learner, ["a", "b", "a", "c", "b", "a"], [True, True, False, False, True, False])
    assert got == {"a": (1, 3), "b": (2, 2), "c": (0, 1)}, "Keep separate counts for each kind."
    assert table(learner, [], []) == {}, "With no replies, return an empty dict."
