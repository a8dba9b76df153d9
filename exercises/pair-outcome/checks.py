from lessonlib import Pair

NOT_ALLOWED = [Pair.outcome.fget]


def test_orders_that_agree(learner):
    for choice in ["a", "b", "tie"]:
        assert learner.outcome(choice, choice) == choice, "Both orders agree. Return their choice."


def test_flips(learner):
    for choices, place in [(("a", "b"), "first"), (("b", "a"), "second")]:
        assert learner.outcome(*choices) == f"flip to {place}", (
            f"Each time, the judge chose the reply that was shown {place}."
        )


def test_a_tie_in_one_order(learner):
    for choices in [("a", "tie"), ("tie", "a"), ("b", "tie"), ("tie", "b")]:
        assert learner.outcome(*choices) == "flip with tie", (
            "Only one order named a winner, so the two orders don't agree."
        )


def test_missing_verdicts(learner):
    for choice in ["a", "b", "tie", None]:
        for choices in [(choice, None), (None, choice)]:
            assert learner.outcome(*choices) == "no verdict", (
                "An order has no verdict. Test for `None` before anything else."
            )
