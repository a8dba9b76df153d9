def lists(learner, ids, before, after):
    got = learner.changed(ids, before, after)
    assert isinstance(got, tuple | list) and len(got) == 2, "Return `(now_pass, now_fail)`."
    assert all(isinstance(part, tuple | list) for part in got), "Return lists of ids, not counts."
    return [list(part) for part in got]


def test_one_change(learner):
    for old, expected in [(False, [["dog"], []]), (True, [[], ["dog"]])]:
        got = lists(learner, ["dog"], [old], [not old])
        assert got == expected, (
            "The two lists are the wrong way round. `now_pass` comes first."
            if got == expected[::-1]
            else "A changed decision belongs in exactly one list, whichever way it went."
        )


def test_no_change(learner):
    assert lists(learner, ["van", "cat"], [True, False], [True, False]) == [[], []], (
        "A decision that stayed the same belongs in neither list."
    )
    assert lists(learner, [], [], []) == [[], []], "With no ids, return two empty lists."


def test_several(learner):
    before = [False, True, True, False, False, True]
    after = [True, False, True, True, False, False]
    assert lists(learner, list("zyxwvu"), before, after) == [["z", "w"], ["y", "u"]], (
        "Keep every changed id, in the order given."
    )
