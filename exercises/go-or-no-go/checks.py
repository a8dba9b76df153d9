def group(name, caught, missed, good_passed=0, good_failed=0):
    return (
        [(name, False, False)] * caught
        + [(name, False, True)] * missed
        + [(name, True, True)] * good_passed
        + [(name, True, False)] * good_failed
    )


def test_a_clear_go(learner):
    assert learner.go_or_no_go(group("pets", 5, 0), 0.5) == {"pets": "go"}, (
        "The judge failed all 5 bad replies. The low end is 0.57, which reaches this bar."
    )


def test_a_clear_no_go(learner):
    assert learner.go_or_no_go(group("vans", 1, 4), 0.8) == {"vans": "no-go"}, (
        "The judge failed 1 of 5 bad replies. Even the high end, 0.62, is below this bar."
    )


def test_too_few(learner):
    for caught, missed in [(5, 0), (2, 1)]:
        got = learner.go_or_no_go(group("fares", caught, missed), 0.8)
        assert got == {"fares": "not enough data"}, (
            "The bar is inside this interval. Decide from its ends, not from the TNR itself."
        )


def test_good_replies(learner):
    for cases, wanted in [
        (group("bikes", 5, 0, 1, 3), "go"),
        (group("bikes", 5, 0, 3, 0), "go"),
        (group("bikes", 0, 5, 4, 1), "no-go"),
    ]:
        assert learner.go_or_no_go(cases, 0.5) == {"bikes": wanted}, (
            "Only the bad replies count towards a TNR."
        )


def test_no_bad_replies(learner):
    assert learner.go_or_no_go(group("bags", 0, 0, 2), 0.5) == {"bags": "not enough data"}, (
        "A slice with no bad replies still needs a decision: not enough data."
    )


def test_several_slices(learner):
    cases = group("a", 6, 0, 1) + group("b", 0, 5) + group("c", 1, 1)
    wanted = {"a": "go", "b": "no-go", "c": "not enough data"}
    assert learner.go_or_no_go(cases[::2] + cases[1::2], 0.5) == wanted, (
        "Count each slice on its own. Its cases may be anywhere in the list."
    )
