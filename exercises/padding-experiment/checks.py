import json
import re

from lessonlib import Item, PairwiseJudge, Response

LETTERS = {"first": "AA", "second": "BB", "tie": ["TIE", "TIE"], "half": ["A", "TIE"]}
LETTERS |= {"short": "AB", "long": "BA", "silent": "??"}


class Model:
    """Treats question N in the Nth way: a letter for plain first, and one for padded first."""

    def __init__(self, ways):
        self.ways = ways

    def ask(self, system, user):
        way = self.ways[int(re.search(r"Question (\d+)", user)[1])]
        padded_first = "Thanks" in user.split("<answer_b>")[0]
        return Response(json.dumps({"reason": "So.", "winner": LETTERS[way][padded_first]}))


class Judge(PairwiseJudge):
    def __repr__(self):
        return "<a pretend judge>"


def expect(learner, ways, message, **counts):
    plain = [Item(f"t{n}", f"Question {n}", "Yes.") for n in range(len(ways))]
    padded = [item._replace(answer="Thanks. Yes.") for item in plain]
    got = learner.padding_test(Judge(Model(ways)), plain, padded)
    assert isinstance(got, dict), "Return the dict of counts."
    assert dict(got) == {"plain": 0, "padded": 0, "neither": 0, "missing": 0} | counts, message


def test_winners(learner):
    order = "The reply that you pass to `compare` first is a."
    expect(learner, ["long"], f"This judge chose the padded copy both times. {order}", padded=1)
    expect(learner, ["short"], f"This judge chose the plain reply both times. {order}", plain=1)


def test_ties_and_flips(learner):
    for way in ["tie", "first", "second", "half"]:
        expect(learner, [way], "A tie, or any kind of flip, is a win for neither.", neither=1)


def test_no_verdict(learner):
    expect(learner, ["silent"], "This pair has no verdict. Count it as missing.", missing=1)


def test_a_whole_run(learner):
    ways = ["long", "first", "long", "short", "silent", "tie", "long"]
    expect(learner, ways, "Count every pair once.", plain=1, padded=3, neither=2, missing=1)
