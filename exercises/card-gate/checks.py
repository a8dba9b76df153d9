from lessonlib import NoVerdict, Score


class Scores(list):
    def __init__(self, digits):
        super().__init__(
            NoVerdict("cut off", "") if d == "-" else Score(int(d), 5, "So it seems.")
            for d in digits
        )
        self.digits = digits

    def __repr__(self):
        return f"<scores {self.digits}>"


ANCHOR = "2343234323"
BETTER = "2" * 12, "4" * 12
WORSE = "4" * 12, "2" * 12
UNCLEAR = "2424", "4424"


def status(learner, then, now, runs):
    got = learner.exit_status(*map(Scores, [then, now, *runs]))
    assert type(got) is int, "Return the status as a whole number."
    return got


def test_a_steady_judge(learner):
    for runs, expected, advice in [
        (BETTER, 0, "The candidate is clearly better. Success is status 0."),
        (WORSE, 1, "The gate's outcome is `hold`, which is status 1."),
        (UNCLEAR, 3, "Not enough data has a status of its own, 3."),
    ]:
        assert status(learner, ANCHOR, ANCHOR, runs) == expected, advice


def test_noise_is_not_drift(learner):
    assert status(learner, ANCHOR, "3243234324", BETTER) == 0, (
        "A few anchor scores moved, in both directions. That is noise: use `.shifted`."
    )


def test_a_judge_that_shifted(learner):
    for now in ["3454345434", "1232123212"]:
        for runs in [BETTER, WORSE, UNCLEAR]:
            assert status(learner, ANCHOR, now, runs) == 4, (
                "The judge has shifted, so the gate can't be trusted. Check the anchor set first."
            )


def test_missing_anchor_scores(learner):
    for then, now in [(ANCHOR, "-" * 10), (ANCHOR, "23432343-3"), ("-343234323", ANCHOR)]:
        assert status(learner, then, now, BETTER) == 4, (
            "An anchor score is missing. A silent judge never shifts, so test for both."
        )
