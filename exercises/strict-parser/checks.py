import json

from lessonlib import read_score

NOT_ALLOWED = [read_score]


def test_step1_wrapped(learner):
    for fields in [{"score": 4}, {"reason": "It leaves {name} in,} oddly.", "score": 2}]:
        for wrapper in ["%s", "```json\n%s\n```", "Here you are: %s Hope that helps."]:
            assert learner.find_object(wrapper % json.dumps(fields)) == fields, (
                "Parse from the first `{` to the last `}`. A reason may hold braces of its own."
            )


def test_step1_no_object(learner):
    for text in ["", "4", "I give it a 4.", "} {", "<score>4</score>"]:
        assert learner.find_object(text) is None, "There is no object here. Return `None`."


def test_step1_broken(learner):
    for text in ['{"score": 4, "reason": "The', "{'score': 4}", '{"score": 1} {"score": 5}']:
        assert learner.find_object(text) is None, "This is not one valid object. Return `None`."


def test_step2_valid(learner):
    for score in range(1, 6):
        for critical in [False, True]:
            text = "Sure: " + json.dumps({"reason": "So.", "score": score, "critical": critical})
            got = learner.parse_score(text)
            assert isinstance(got, tuple | list) and list(got) == [score, critical], (
                "This is a valid response. Return `(score, critical)`."
            )


def test_step2_nothing_to_read(learner):
    for text in ["", "No.", "{}", '{"critical": false}', '{"score": 4}']:
        assert learner.parse_score(text) is None, (
            "A field is missing. Return `None`, and don't fill in a default."
        )


def test_step2_off_the_scale(learner):
    for score in [0, 6, 10, -1]:
        assert learner.parse_score(json.dumps({"score": score, "critical": False})) is None, (
            "This score is off the scale. Return `None`, and don't move it to the nearest end."
        )


def test_step2_wrong_types(learner):
    for score in ["4", 3.5, None, True]:
        assert learner.parse_score(json.dumps({"score": score, "critical": False})) is None, (
            "Python counts `True` as the integer 1. Test with `type(score) is int`."
            if score is True
            else "The score must be an `int`."
        )
    for critical in ["false", 0, None]:
        assert learner.parse_score(json.dumps({"score": 4, "critical": critical})) is None, (
            "`critical` must be a real `True` or `False`."
        )
