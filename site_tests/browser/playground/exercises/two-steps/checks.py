def test_step1_name(learner):
    assert learner.name == "κ", "Use <b>κ</b> itself."


def test_step2_scaled(learner):
    assert learner.scaled == 10 * learner.RATE
