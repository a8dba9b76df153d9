def test_verdicts(learner):
    for score in range(1, 6):
        assert learner.outcome("stop", (score, False)) == ("pass" if score >= 3 else "fail"), (
            "A finished response passes from a score of 3, and fails below it."
        )
        assert learner.outcome("stop", (score, True)) == "fail", "A critical reply always fails."


def test_invalid(learner):
    assert learner.outcome("stop", None) == "invalid", (
        "The judge finished, but gave nothing to read. That is `invalid`, not a fail."
    )


def test_the_cause(learner):
    for reason, name in [("length", "cut off"), ("content_filter", "refused")]:
        assert learner.outcome(reason, None) == name, (
            "Look at the finish reason first. It says why there is nothing to read."
        )
        assert learner.outcome(reason, (5, False)) == name, (
            "The judge never finished, so a score in its text doesn't count."
        )


def test_an_unknown_reason(learner):
    for reason in ["tool_calls", "error"]:
        for parsed in [(5, False), (1, False), None]:
            assert learner.outcome(reason, parsed) == "invalid", (
                "Trust only `stop`. A finish reason that you don't know is `invalid`."
            )
