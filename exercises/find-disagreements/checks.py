import json
import re

from lessonlib import Example, NoRecording, Response


class StandIn:
    """Answers "Word N" with the Nth verdict."""

    def __init__(self, verdicts):
        self.verdicts = verdicts

    def __repr__(self):
        return f"<a model that says {', '.join(self.verdicts)}>"

    def ask(self, system, user):
        verdict = self.verdicts[int(re.search(r"Word (\d)", user)[1])]
        return Response(json.dumps({"reason": "So it seems.", "verdict": verdict}))


def found(learner, *cases):
    examples = [
        Example(name, "Why?", "Because.", f"Word {n}", should_pass, "test")
        for n, (name, should_pass, _) in enumerate(cases)
    ]
    try:
        got = learner.disagreements(StandIn([verdict for _, _, verdict in cases]), examples)
    except NoRecording:
        raise AssertionError("Pass `model` on to `judge`, as its last argument.") from None
    assert isinstance(got, list), "Return a list."
    assert all(isinstance(entry, str) for entry in got), "Keep each example's id: `e.id`, not `e`."
    return got


def test_a_false_fail(learner):
    assert found(learner, ("cafe", True, "FAIL")) == ["cafe"], (
        "The judge failed an answer that should pass. Its id belongs in the list."
    )


def test_a_right_verdict(learner):
    for should_pass, verdict in [(False, "FAIL"), (True, "PASS")]:
        assert found(learner, ("wifi", should_pass, verdict)) == [], (
            "The judge got this one right. Compare `verdict.passed` with `should_pass`."
        )


def test_a_false_pass(learner):
    assert found(learner, ("deck", False, "PASS")) == ["deck"], (
        "The judge passed an answer that should fail. That is a disagreement too."
    )


def test_several_in_order(learner):
    cases = [("tea", False, "PASS"), ("map", True, "PASS"), ("bus", True, "FAIL")]
    for order, expected in [(cases, ["tea", "bus"]), (cases[::-1], ["bus", "tea"])]:
        assert found(learner, *order) == expected, "Return every such id, in the examples' order."
