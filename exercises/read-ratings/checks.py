def read(learner, *rows):
    got = learner.read_ratings("\n".join(["item,score,note", *rows, ""]))
    assert isinstance(got, dict), "Return a dict from each item to its score."
    return got


def refuses(learner, *rows):
    try:
        read(learner, *rows)
    except ValueError:
        return True
    return False


def test_scores_are_numbers(learner):
    for scores in [{"a": 4}, {"x": 1, "y": 5, "z": 3, "w": 2}, {}]:
        rows = [f"{item},{score}," for item, score in scores.items()]
        assert read(learner, *rows) == scores, "Give each score as a whole number, not a string."


def test_a_comma_in_a_note(learner):
    assert read(learner, 'a,2,"kind, but wrong"') == {"a": 2}, (
        "A note may hold a comma. Let the `csv` module split the rows."
    )


def test_a_blank(learner):
    message = "A blank is no rating. Keep the item, with `None` as its score."
    rows = "a,,unsure", "b,3,"
    assert not refuses(learner, *rows), message
    assert read(learner, *rows) == {"a": None, "b": 3}, message


def test_stray_spaces(learner):
    message = "Strip the spaces from the item and the score. A score of only spaces is a blank."
    rows = " a , 5 ,", "b,  ,"
    assert not refuses(learner, *rows), message
    assert read(learner, *rows) == {"a": 5, "b": None}, message


def test_not_a_score(learner):
    for score in ["0", "6", "44", "12", "3.5", "good"]:
        assert refuses(learner, "a,4,", f"b,{score},"), (
            f"`{score}` is not a score from 1 to 5. Raise a `ValueError` rather than guess."
        )


def test_an_item_twice(learner):
    for rows in [("a,4,", "b,1,", "a,2,"), ("a,,", "a ,2,"), ("a,3,", "a,3,")]:
        assert refuses(learner, *rows), "An item is on this sheet twice. Raise a `ValueError`."
