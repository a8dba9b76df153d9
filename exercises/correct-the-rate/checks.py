from lessonlib import corrected_pass_rate

NOT_ALLOWED = [corrected_pass_rate]


def corrected(learner, observed, tpr, tnr):
    got = learner.correct(observed, tpr, tnr)
    assert isinstance(got, int | float), "This judge is better than chance, so return a number."
    return round(got, 3)


def test_finds_the_true_rate(learner):
    for rate, tpr, tnr in [(0.3, 1, 1), (0.2, 0.9, 0.7), (0.85, 0.6, 0.95), (0.5, 0.8, 0.4)]:
        observed = round(rate * tpr + (1 - rate) * (1 - tnr), 6)
        assert corrected(learner, observed, tpr, tnr) == rate, (
            "Subtract `1 - tnr`, the share of bad replies that pass. Then divide."
        )


def test_out_of_range(learner):
    for observed, wanted in [(0.1, 0), (0.95, 1)]:
        assert corrected(learner, observed, 0.9, 0.8) == wanted, "Clip the result to 0 to 1."


def test_a_useless_judge(learner):
    for tpr, tnr in [(0.25, 0.5), (0.5, 0.5), (1, 0)]:
        assert learner.correct(0.4, tpr, tnr) is None, (
            "This judge is no better than chance, so return `None`."
        )
