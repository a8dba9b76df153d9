import json
import re

from lessonlib import Example, NoRecording, Response, load_prompt


def squeeze(text):
    return "".join(text.split())


class Examples(list):
    def __repr__(self):
        return f"<{len(self)} example{'s' * (len(self) != 1)}>"


def with_stand_in(function, *arguments):
    try:
        return function(*arguments)
    except NoRecording:
        raise AssertionError("Use the `model` that is passed in, not a `Replay`.") from None


class StandIn:
    """Answers "Word N" with the Nth verdict, and keeps each request."""

    def __init__(self, *verdicts):
        self.verdicts = verdicts
        self.requests = []
        self.examples = Examples(
            Example(f"case-{n}", "Why?", "Because.", f"Word {n}", n % 3 == 0, "test")
            for n in range(len(verdicts))
        )

    def __repr__(self):
        return f"<a model that says {', '.join(self.verdicts)}>"

    def reason(self, n):
        return ["It is clear.", "No cause to FAIL it.", "I could PASS more."][n % 3]

    def reply(self, n):
        return json.dumps({"reason": self.reason(n), "verdict": self.verdicts[n]})

    def ask(self, system, user):
        self.requests.append((system, user))
        found = re.search(r"Word (\d)", str(user))
        return Response(self.reply(int(found[1]) if found else 0))


def test_step1_asks_and_returns_the_text(learner):
    for message, verdict in [("Grade this.", "PASS"), ("And this one.", "FAIL")]:
        model = StandIn(verdict)
        got = with_stand_in(learner.ask_judge, model, message)
        assert model.requests, "Call `model.ask(...)` on the model that is passed in."
        system, user = model.requests[0]
        sent_the_rubric = squeeze(system) == squeeze(load_prompt("pass-fail-v1"))
        assert sent_the_rubric, "Send `RUBRIC`, and only that, as the system prompt."
        assert user.strip() == message, "Send the message, and only that, as the user message."
        assert got == model.reply(0), (
            "That is the whole response. Return its `.text`."
            if isinstance(got, Response)
            else "Return the text of the model's response, unchanged."
        )


def test_step2_tags_each_text(learner):
    for question, expected, answer in [
        ("Is there a café?", "Yes, on deck 2.", "No."),
        ("Any wifi?", "It's free.", 'Yes: join "Ferry" {free}.'),
    ]:
        got = learner.build_message(Example("case", question, expected, answer, True, "test"))
        assert isinstance(got, str), "Return the message as one string."
        sections = {"question": question, "expected": expected, "answer": answer}
        wanted = "\n".join(f"<{tag}>{text}</{tag}>" for tag, text in sections.items())
        if squeeze(got) != squeeze(wanted):
            assert got == wanted, tag_advice(squeeze(got), sections)


def tag_advice(message, sections):
    for tag, text in sections.items():
        if f"<{tag}>" not in message:
            return f"The message has no `<{tag}>` tag."
        if f"</{tag}>" not in message:
            return f"Close each tag with a slash: `</{tag}>`."
        if "{example." in message:
            return "Put an `f` before each opening quote, so that Python fills in the braces."
        if f"<{tag}>{squeeze(text)}</{tag}>" not in message:
            return f"Put `example.{tag}`, and only that, between the `<{tag}>` tags."
    return "Keep the order question, expected, answer, and add no other text."


def parsed(learner, text):
    got = learner.parse_verdict(text)
    assert isinstance(got, tuple | list) and len(got) == 2, "Return two values: `(passed, reason)`."
    assert isinstance(got[0], bool), "`passed` comes first, and must be `True` or `False`."
    return tuple(got)


def test_step3_reads_pass_and_fail(learner):
    for text, expected in [
        ('{"reason": "Same facts.", "verdict": "PASS"}', (True, "Same facts.")),
        ('{"reason": "Wrong fee.", "verdict": "FAIL"}', (False, "Wrong fee.")),
        ('{"verdict":"PASS","reason":"It says \\"free\\"."}', (True, 'It says "free".')),
        ('{"reason": "Too vague.", "verdict": "FAIL", "sure": true}', (False, "Too vague.")),
    ]:
        assert parsed(learner, text) == expected, "Return the verdict as a bool, then the reason."


def test_step3_is_not_fooled_by_the_reason(learner):
    for reason, verdict in [("I cannot PASS this.", "FAIL"), ("No cause to FAIL it.", "PASS")]:
        text = json.dumps({"reason": reason, "verdict": verdict})
        assert parsed(learner, text) == (verdict == "PASS", reason), (
            "Read the `verdict` field. The reason can hold the words PASS and FAIL too."
        )


def test_step3_refuses_other_verdicts(learner):
    for verdict in ["UNSURE", "PASS or FAIL", "N/A", "", "pass"]:
        try:
            learner.parse_verdict(json.dumps({"reason": "Hard to say.", "verdict": verdict}))
        except ValueError:
            continue
        except Exception as error:
            raise AssertionError(f"Raise a `ValueError`, not `{type(error).__name__}`.") from None
        raise AssertionError(
            "The judge said neither PASS nor FAIL, exactly. Expected a `ValueError`."
        )


def test_step4_reports_each_example(learner):
    for model in [StandIn("FAIL"), StandIn("PASS", "FAIL"), StandIn(*["FAIL", "PASS"] * 2, "PASS")]:
        got = with_stand_in(learner.report, model, model.examples)
        assert isinstance(got, list), (
            "Return a list of strings. The last part of the code prints it."
        )
        assert len(got) == len(model.examples), "The list needs one string for each example."
        for n, line in enumerate(got):
            name, verdict, reason = model.examples[n].id, model.verdicts[n], model.reason(n)
            if not re.fullmatch(rf"\W*{name}\W+{verdict}\W+{re.escape(reason)}\W*", str(line)):
                assert line == f"{name}: {verdict} - {reason}", (
                    "Give the id, then the judge's verdict as `PASS` or `FAIL`, then its reason."
                )


def test_step5_gives_the_share_passed(learner):
    for verdicts in ["PASS PASS FAIL PASS PASS", "PASS FAIL", "FAIL", "FAIL PASS FAIL FAIL"]:
        model = StandIn(*verdicts.split())
        share = model.verdicts.count("PASS") / len(model.verdicts)
        got = with_stand_in(learner.score, model, model.examples)
        assert isinstance(got, int | float), "Return a number from 0 to 1."
        assert round(got, 9) == share, score_advice(round(got, 9), share, model)


def score_advice(got, share, model):
    total = len(model.verdicts)
    right = sum((v == "PASS") == e.should_pass for v, e in zip(model.verdicts, model.examples))
    if got == right / total:
        return "That is how often the judge is right. The score never looks at `should_pass`."
    if got == model.verdicts.count("PASS"):
        return "That is the number of passes. Divide it by the number of examples."
    if got == round(100 * share, 9):
        return "That is a percentage. Return a share from 0 to 1."
    return "Count the examples whose `passed` is `True`, and divide by how many there are."
