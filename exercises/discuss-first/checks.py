def ranked(learner, **pairs):
    got = learner.discuss_first(pairs)
    assert isinstance(got, list | tuple) and all(isinstance(item, str) for item in got), (
        "Return a list of the items' ids."
    )
    return list(got)


def test_only_disagreements(learner):
    assert ranked(learner, a=(3, 3), b=(4, 5), c=(1, 1)) == ["b"], (
        "Keep every item whose two scores differ, and no others."
    )
    assert ranked(learner, a=(2, 2)) == [], "If the raters always agree, return an empty list."


def test_across_the_line_comes_first(learner):
    for pair in [(2, 3), (3, 2)]:
        assert ranked(learner, a=(3, 5), b=pair) == ["b", "a"], (
            "A 2 against a 3 changes whether the reply is sent, so it comes before any gap "
            "between two good scores."
        )
    assert ranked(learner, a=(1, 2), b=(3, 2)) == ["b", "a"], (
        "1 and 2 are both bad, so that item comes after one that is bad for only one rater."
    )


def test_then_the_widest_gap(learner):
    message = "Within each group, the widest gap comes first, whichever rater is higher."
    assert ranked(learner, a=(3, 2), b=(1, 5), c=(4, 2)) == ["b", "c", "a"], message
    assert ranked(learner, a=(2, 1), b=(3, 5)) == ["b", "a"], message


def test_then_by_id(learner):
    got = ranked(learner, z=(4, 5), y=(2, 4), m=(2, 1), k=(3, 1), p=(5, 1), c=(5, 5))
    assert got == ["p", "k", "y", "m", "z"], "Put items that tie in the order of their ids."
