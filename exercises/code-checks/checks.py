def test_step1_finds_placeholders(learner):
    for answer in [
        "[NAME], welcome aboard.",
        "Call [PHONE] today.",
        "See [1] or [REF_NO].",
        "[_X]",
    ]:
        got = learner.has_placeholder(answer)
        assert got is True, (
            "Return `True` or `False` itself. `bool(...)` turns a match into one."
            if got
            else "This answer holds a placeholder. One can be anywhere in the text."
        )


def test_step1_leaves_other_text_alone(learner):
    for answer in [
        "Gate 2 [see map].",
        "Fares [1] apply.",
        "[] or [Name]",
        "ASAP",
        "[SEE MAP]",
        "[A1]",
        "",
    ]:
        assert learner.has_placeholder(answer) is False, (
            "A placeholder has only capital letters or underscores between its brackets."
        )


def numbers(learner, answer, expected):
    got = learner.new_numbers(answer, expected)
    assert isinstance(got, set | frozenset), "Return a set. `set(a_list)` makes one from a list."
    assert all(isinstance(number, str) for number in got), "Keep the numbers as strings."
    return got


def test_step2_finds_a_changed_number(learner):
    assert numbers(learner, "It is £7 each", "It is £4 each") == {"7"}, (
        "Return the numbers that are in the answer and not in the expected answer. If you use "
        "`findall`, write any group as `(?:...)`. With `(...)`, it returns only that group."
    )
    assert numbers(learner, "Come 30 or 60 minutes early", "Come early") == {"30", "60"}, (
        "Find every number, with all its digits."
    )


def test_step2_compares_whole_numbers(learner):
    assert numbers(learner, "It is £5 each", "It is £15 each") == {"5"}, (
        "5 is not 15, though one is inside the other. Compare whole numbers."
    )


def test_step2_reads_decimals_and_full_stops(learner):
    assert numbers(learner, "Over 4.25 metres", "Over 25.4 metres") == {"4.25"}, (
        "A number with a decimal part is one number."
    )
    assert numbers(learner, "It costs £10. Or £12.", "Pay £10 now") == {"12"}, (
        "A full stop that ends a sentence is not part of the number."
    )


def test_step2_allows_known_numbers(learner):
    for answer in ["Ages 5 to 15", "Under 5, or 5 exactly", "No numbers here"]:
        assert numbers(learner, answer, "From 5 to 15") == set(), "No number here is new."


def test_step3_names_each_problem(learner):
    for answer, expected, problem in [
        ("Hello [NAME], it is £4.", "It is £4.", "placeholder"),
        ("It is £4.", "It is £9.", "new number"),
        ("That will be £4, please.", "It is £4.", None),
        ("Yes, it is free.", "It is £4.", None),
        ("It is £4, or £9.", "It is £4.", "new number"),
    ]:
        assert learner.first_problem(answer, expected) == problem, (
            "Use your two functions. Mind the order of `new_numbers(answer, expected)`."
        )


def test_step3_nothing_is_empty(learner):
    assert learner.first_problem("", "It is £4.") == "empty", "An answer of no text is empty."


def test_step3_whitespace_is_empty(learner):
    assert learner.first_problem(" \n ", "It is £4.") == "empty", (
        "An answer of only spaces and line breaks is empty too."
    )


def test_step3_keeps_the_order(learner):
    assert learner.first_problem("[NAME], it is £8.", "It is £4.") == "placeholder", (
        "This answer has two problems. Return the one that comes first in the task."
    )
