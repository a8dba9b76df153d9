def found(learner, scores, minimums):
    got = learner.blockers(scores, minimums)
    assert isinstance(got, list | tuple), "Return a list of names."
    return sorted(got)


def test_below(learner):
    assert found(learner, {"accuracy": 2, "tone": 5}, {"accuracy": 3, "tone": 2}) == ["accuracy"], (
        "Return the name of each criterion that is below its minimum."
    )


def test_at_the_minimum(learner):
    assert found(learner, {"format": 3}, {"format": 3}) == [], (
        "A score that equals its minimum is good enough."
    )


def test_each_has_its_own(learner):
    scores = {"safety": 4, "tone": 2, "brevity": 1}
    assert found(learner, scores, {"safety": 5, "tone": 2, "brevity": 2}) == [
        "brevity",
        "safety",
    ], "Compare each score with its own minimum, and list all that fall short."


def test_no_minimum(learner):
    message = "A criterion with no minimum never blocks a reply."
    for minimums in [{"accuracy": 3}, {}]:
        try:
            got = found(learner, {"accuracy": 4, "tone": 1}, minimums)
        except KeyError:
            raise AssertionError(message) from None
        assert got == [], message
