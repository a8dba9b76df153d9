from math import isclose


def expect(got, wanted, message):
    assert isinstance(got, int | float), "Return a number."
    assert isclose(got, wanted, abs_tol=1e-6), f"Expected {wanted:.3g}. {message}"


def test_step1_one_ticket(learner):
    for ticket, lead in [((5, 2), 3), ((3, 3), 0), ((1, 3), -2)]:
        expect(learner.lead([ticket]), lead, "Take the second score from the first. Keep the sign.")


def test_step1_several_tickets(learner):
    for tickets, lead in [([(5, 2), (4, 4)], 1.5), ([(2, 5), (4, 3), (5, 4), (1, 1)], -0.25)]:
        expect(learner.lead(tickets), lead, "Return the mean of the differences.")


def test_step2_a_generous_judge(learner):
    got = learner.preference_gap([(4, 2), (3, 1)], [(5, 3), (4, 2)])
    expect(got, 0, "One judge is more generous to both authors, but their leads are the same.")


def test_step2_judges_that_differ(learner):
    for by_claude, by_smol, gap in [
        ([(5, 3)], [(3, 4)], 3),
        ([(3, 3), (4, 3)], [(5, 2), (4, 3)], -1.5),
    ]:
        got = learner.preference_gap(by_claude, by_smol)
        expect(got, gap, "Take the lead in `by_smol` from the lead in `by_claude`.")
