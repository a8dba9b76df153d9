from lessonlib import Verdict, disagreements

NOT_ALLOWED = [disagreements]


def ranked(learner, *cases):
    got = learner.confident_mistakes(
        [name for name, _, _, _ in cases],
        [Verdict(passed, "", confidence) for _, passed, confidence, _ in cases],
        [good for _, _, _, good in cases],
    )
    assert isinstance(got, list | tuple), "Return a list."
    assert all(isinstance(name, str) for name in got), "Return only the ids."
    return list(got)


def test_both_kinds_of_mistake(learner):
    assert ranked(learner, ("dog", True, 0.8, False)) == ["dog"], "A false pass is a mistake."
    assert ranked(learner, ("van", False, 0.3, True)) == ["van"], "A false fail is a mistake too."


def test_right_verdicts(learner):
    assert ranked(learner, ("cat", True, 0.9, True), ("bag", False, 0.4, False)) == [], (
        "These verdicts match their labels, so leave them out."
    )


def test_the_order(learner):
    cases = [
        ("map", True, 0.6, False),
        ("tea", True, 0.99, True),
        ("bus", False, 0.95, True),
        ("zip", True, 0.7, False),
        ("fog", False, 0.2, True),
    ]
    for order in [cases, cases[::-1]]:
        assert ranked(learner, *order) == ["bus", "zip", "map", "fog"], (
            "Sort the mistakes by confidence, highest first."
        )


def test_close_confidences(learner):
    cases = [
        ("ant", True, 0.9993, False),
        ("elk", True, 0.9991, False),
        ("owl", True, 0.9992, False),
    ]
    assert ranked(learner, *cases) == ["ant", "owl", "elk"], (
        "Sort by the exact confidence, without rounding."
    )


def test_equal_confidences(learner):
    got = ranked(learner, ("oar", True, 0.9, False), ("net", False, 0.9, True))
    assert sorted(got) == ["net", "oar"], "Two mistakes may be equally confident. Keep both."
