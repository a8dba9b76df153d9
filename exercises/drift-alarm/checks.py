from lessonlib import drift

NOT_ALLOWED = [drift]


def test_a_shift(learner):
    for up, down, n, expected in [(0, 9, 80, "stricter"), (7, 0, 200, "more lenient")]:
        assert learner.diagnose(up, down, n, 0.3) == expected, (
            "The sign test is below 0.05 here. Mostly down is stricter; mostly up is more lenient."
        )


def test_a_shift_comes_first(learner):
    for up, down, expected in [(3, 30, "stricter"), (28, 6, "more lenient")]:
        assert learner.diagnose(up, down, 50, 0.1) == expected, (
            "Many scores moved, and mostly one way. Test for a shift first."
        )


def test_noise(learner):
    for up, down in [(0, 0), (2, 2), (1, 4), (5, 0)]:
        assert learner.diagnose(up, down, 60, 0.25) == "no clear drift", (
            "So few moves could be coin tosses. Call it a shift only if p is below 0.05."
        )


def test_a_reshuffle(learner):
    for case in [(15, 15, 50, 0.25), (18, 22, 200, 0.1), (4, 5, 40, 0.05)]:
        assert learner.diagnose(*case) == "reshuffled", (
            "The moves cancel out, but there are far more of them than noise explains."
        )


def test_a_little_above_the_noise(learner):
    for case in [(7, 8, 50, 0.25), (3, 3, 40, 0.1), (15, 15, 50, 0.55)]:
        assert learner.diagnose(*case) == "no clear drift", (
            "The interval for the share that changed reaches below `noise`. Compare its `.low`."
        )
