ROWS = [(0.0, 9, 0), (0.4, 5, 1), (0.7, 3, 4), (0.9, 1, 11)]


def test_equal_costs(learner):
    for rows, wanted in [(ROWS, 0.4), ([(0.2, 1, 0), (0.5, 1, 3)], 0.2), ([(0.8, 2, 2)], 0.8)]:
        assert learner.choose_floor(list(rows), 1) == wanted, (
            "Return the floor of the cheapest row. At a cost of 1, that has the fewest mistakes."
        )


def test_unequal_costs(learner):
    for cost, wanted in [(2, 0.7), (10, 0.9), (0.1, 0.0)]:
        assert learner.choose_floor(list(ROWS), cost) == wanted, (
            "Each false pass costs `cost`, and each false fail costs 1."
        )


def test_a_tie(learner):
    rows = [(0.1, 8, 0), (0.3, 4, 1), (0.5, 3, 2), (0.6, 2, 3)]
    for order in [rows, rows[::-1]]:
        assert learner.choose_floor(list(order), 1) == 0.3, (
            "Of equally cheap floors, return the lowest, wherever it is in the list."
        )
