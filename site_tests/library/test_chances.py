"""A verdict's confidence from token probabilities."""

import math

import pytest

from lessonlib import Recorder, Replay, read_preference, read_score
from lessonlib.providers.completions import from_completion
from site_tests.support.api import completion


def with_logprobs(*steps):
    """Each step is a token, or a dict of chances whose first token was written."""
    content = []
    for step in steps:
        chances = {step: 1} if isinstance(step, str) else step
        top = [{"token": token, "logprob": math.log(p)} for token, p in chances.items()]
        content.append({**top[0], "top_logprobs": top})
    body = completion("".join(step["token"] for step in content))
    body["choices"][0]["logprobs"] = {"content": content}
    return from_completion(body)


def test_the_score_s_token_outranks_the_stated_confidence_and_survives_recording(tmp_path):
    response = with_logprobs(
        '{"reason": "It says \\"score\\": 1.", "score":',
        " ",
        {"4": 0.25, "5": 0.625, " 4": 0.125},
        ', "critical": false, "confidence": 1.0}',
    )
    assert response.chances == {"4": 0.375, "5": 0.625}
    assert read_score(response).confidence == 0.375

    class Fixed:
        def ask(self, system, user):
            return response

    with Recorder(Fixed(), tmp_path / "r.json") as recorded:
        recorded.ask("s", "u")
    assert read_score(Replay(tmp_path / "r.json").ask("s", "u")).confidence == 0.375


def test_another_field_s_probability_is_not_the_score_s():
    response = with_logprobs('{"score": 4, "critical": false, "pass":', {" true": 0.99}, "}")
    assert read_score(response).confidence is None


def test_a_token_may_hold_the_quote_before_the_verdict():
    response = with_logprobs('{"winner":', {' "B': 0.75, ' "A': 0.25}, '"}')
    assert read_preference(response).confidence == 0.75


@pytest.mark.parametrize("text", ["Dear customer", '{"score": '])
def test_text_with_no_verdict_has_no_chances(text):
    assert with_logprobs(text).chances is None


def test_damaged_logprobs_are_a_clear_error():
    body = completion()
    body["choices"][0]["logprobs"] = {"content": [{"token": '"score": 4'}]}
    with pytest.raises(ValueError, match="a token and a number"):
        from_completion(body)
