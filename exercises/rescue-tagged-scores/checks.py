def tags(score, critical):
    return f"<score>{score}</score>\n<critical>{critical}</critical>"


def test_valid(learner):
    for text, expected in [
        (tags(1, "true"), [1, True]),
        ("<confidence>0.9</confidence>\n" + tags(5, "false"), [5, False]),
        ("<critical>false</critical><score>3</score>", [3, False]),
    ]:
        got = learner.parse_tagged(text)
        assert isinstance(got, tuple | list) and list(got) == expected, (
            "Return an `int` and a `bool`. Take care: `bool('false')` is `True`."
        )


def test_a_missing_tag(learner):
    for text in ["", "<score>4</score>", "<critical>true</critical>", tags(4, "false")[:-5]]:
        assert learner.parse_tagged(text) is None, "A tag is missing or unclosed. Return `None`."


def test_a_repeated_tag(learner):
    for extra in ["<score>1</score>", "<score>9</score>", "<critical>true</critical>"]:
        assert learner.parse_tagged(tags(5, "false") + extra) is None, (
            "A tag comes twice. Don't choose between them: return `None`."
        )


def test_a_bad_value(learner):
    cases = [(score, "false") for score in [0, 6, 12, 4.5, "four", ""]] + [(4, "maybe")]
    for score, critical in cases:
        assert learner.parse_tagged(tags(score, critical)) is None, (
            "Accept only the scores 1 to 5, and only `true` or `false`."
        )
