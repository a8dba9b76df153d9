def split(learner, *runs):
    lists = [[{"P": True, "F": False, "-": None}[mark] for mark in run] for run in runs]
    got = learner.split_change(*lists)
    assert isinstance(got, tuple | list) and len(got) == 2, (
        "Return two numbers: `(replies, judge)`."
    )
    assert all(isinstance(part, int | float) for part in got), "Both parts must be numbers."
    return tuple(round(part, 9) for part in got)


def test_only_the_replies_moved(learner):
    for runs, change in [(("PPPF", "PFFF", "PFFF"), -0.5), (("FFFFF", "FPFFF", "FPFFF"), 0.2)]:
        assert split(learner, *runs) == (change, 0), (
            "Only the replies moved here. Their part comes first: the pass rate of `bridge` "
            "less that of `last_week`, as a share."
        )


def test_the_judge_moved(learner):
    for runs, expected in [
        (("PFFF", "PFFF", "PPPP"), (0, 0.75)),
        (("PPFF", "FFFF", "FFPP"), (-0.5, 0.5)),
        (("PFFFF", "PPPPF", "PPFFF"), (0.6, -0.4)),
    ]:
        assert split(learner, *runs) == expected, (
            "The judge's part is the pass rate of `this_week` less that of `bridge`."
        )


def test_missing_verdicts(learner):
    for runs, expected in [
        (("PPF", "PFF", "-PP"), (-0.5, 1)),
        (("-PFPFF", "P-PPFF", "FPPFFF"), (0.25, -0.25)),
    ]:
        try:
            got = split(learner, *runs)
        except TypeError:
            raise AssertionError("A verdict may be `None`. Drop those tickets first.") from None
        assert got == expected, (
            "Leave a ticket out of all three rates if any of its verdicts is `None`."
        )
