def test_doubles(learner):
    for x in (3, 10):
        assert learner.double(x) == x * learner.RATE, "Twice as much, please."
