class Within:
    """Gives the sample's share, plus or minus a fixed margin."""

    def __init__(self, margin):
        self.margin = margin

    def __repr__(self):
        return f"<the share, plus or minus {self.margin}>"

    def __call__(self, count, n):
        assert isinstance(count, int) and isinstance(n, int) and count <= n, (
            "Call `method` with two whole numbers: how many are `True`, then the sample's size."
        )
        return count / n - self.margin, count / n + self.margin


def check(learner, margin, counts, true_rate, wanted, message):
    samples = [[True] * count + [False] * (n - count) for count, n in counts]
    got = learner.coverage(Within(margin), samples, true_rate)
    assert isinstance(got, int | float), "Return a number from 0 to 1."
    assert round(got, 3) == round(wanted, 3), message


def test_an_interval_that_covers(learner):
    check(learner, 0.1, [(3, 4)], 0.7, 1, "This interval runs from 0.65 to 0.85, so it covers 0.7.")


def test_an_interval_that_misses(learner):
    for true_rate in [0.2, 0.95]:
        message = "This interval runs from 0.65 to 0.85. Test `true_rate` against both ends."
        check(learner, 0.1, [(3, 4)], true_rate, 0, message)


def test_the_ends(learner):
    for true_rate in [0.25, 0.75]:
        check(learner, 0.25, [(2, 4)], true_rate, 1, "A rate exactly on an end counts as covered.")


def test_several_samples(learner):
    counts = [(1, 4), (2, 4), (3, 5), (6, 6), (1, 2)]
    for margin, wanted in [(0.05, 0.4), (0.15, 0.6), (0.3, 0.8)]:
        message = "Return the share of the samples that cover. They may differ in size."
        check(learner, margin, counts, 0.5, wanted, message)
