def joined(learner, first, second):
    got = learner.join_ratings(dict(first), dict(second))
    assert isinstance(got, tuple | list) and len(got) == 2, "Return `(pairs, left_out)`."
    pairs, left_out = got
    assert isinstance(pairs, dict) and all(isinstance(p, tuple | list) for p in pairs.values()), (
        "`pairs` is a dict from each item to its two scores."
    )
    assert isinstance(left_out, tuple | list), "`left_out` is a sorted list of items."
    return {item: tuple(pair) for item, pair in pairs.items()}, list(left_out)


def test_another_order(learner):
    assert joined(learner, {"a": 1, "b": 5}, {"b": 4, "a": 2}) == (
        {"a": (1, 2), "b": (5, 4)},
        [],
    ), "Look each item up by name in both sheets, and put the first sheet's score first."


def test_only_on_the_first_sheet(learner):
    message = "An item that only the first sheet has belongs in `left_out`."
    try:
        got = joined(learner, {"c": 3, "d": 2}, {"d": 1})
    except KeyError:
        raise AssertionError(message) from None
    assert got == ({"d": (2, 1)}, ["c"]), message


def test_only_on_the_second_sheet(learner):
    assert joined(learner, {"e": 4}, {"f": 1, "e": 4}) == ({"e": (4, 4)}, ["f"]), (
        "An item that only the second sheet has belongs in `left_out` too."
    )


def test_blanks(learner):
    for a, b in [(None, 2), (2, None), (None, None)]:
        assert joined(learner, {"g": a, "h": 5}, {"g": b, "h": 3}) == ({"h": (5, 3)}, ["g"]), (
            "A `None` on either sheet leaves nothing to compare. List that item once in `left_out`."
        )


def test_left_out_is_sorted(learner):
    first, second = {"z": 1, "m": None, "b": 2}, {"y": 3, "m": 4, "a": None}
    assert joined(learner, first, second) == ({}, ["a", "b", "m", "y", "z"]), (
        "Sort `left_out`, and list each item once."
    )
