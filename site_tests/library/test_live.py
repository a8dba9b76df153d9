import json
import subprocess
import sys
import time
import traceback

import pytest

import lessonlib as ll
from lessonlib.providers.recording import journals, read_recording
from site_tests.support.api import completion, message

ITEMS = ll.load_run("examples")
BOTH = pytest.mark.parametrize("kind", [ll.OpenAIModel, ll.AnthropicModel])


def error(text, code=None):
    return {"error": {"message": text, "code": code, "type": "invalid_request_error"}}


@pytest.mark.parametrize(
    ("kind", "status", "body", "cause"),
    [
        (ll.OpenAIModel, 200, completion("", "length"), "cut off"),
        (ll.OpenAIModel, 200, completion(None, "content_filter"), "refused"),
        (ll.OpenAIModel, 200, completion(None, refusal="I cannot."), "refused"),
        (ll.OpenAIModel, 200, completion(None, "tool_calls"), "invalid"),
        (ll.OpenAIModel, 400, error("Filtered.", "content_filter"), "refused"),
        (ll.OpenAIModel, 400, error("Too long.", "context_length_exceeded"), "cut off"),
        (ll.AnthropicModel, 200, message("max_tokens"), "cut off"),
        (ll.AnthropicModel, 200, message("model_context_window_exceeded"), "cut off"),
        (ll.AnthropicModel, 200, message("refusal"), "refused"),
        (ll.AnthropicModel, 200, message("pause_turn"), "invalid"),
        (ll.AnthropicModel, 400, error("Output blocked by content filtering policy"), "refused"),
    ],
)
def test_an_unusable_reply_is_one_call_and_one_counted_row(api, kind, status, body, cause):
    api.script = [(status, body)]
    judgments = ll.ScoreJudge(kind("mock")).judge_all(ITEMS[:3])
    assert (judgments.non_verdicts, judgments.pass_rate.n, len(api.requested)) == ({cause: 1}, 2, 3)


@BOTH
def test_the_sdk_retries_calls_are_bounded_and_cost_is_shown(api, kind, capsys):
    api.script, api.delay = [(429, error("Slow down."))], 0.1
    model = kind("mock", concurrency=3, max_tokens=77, prices=(1000, 5000))
    assert ll.ScoreJudge(model).judge_all(ITEMS).pass_rate.n == 12
    assert (len(api.requested), api.most_busy) == (13, 3)
    request, headers = api.requested[0]
    assert (request["max_tokens"], api.key in headers) == (77, True)
    assert (
        "12 of 12 answered. 1,200 tokens read, 120 written, cost 1.8000." in capsys.readouterr().err
    )


@BOTH
def test_the_key_reaches_no_error_and_no_file(api, kind, tmp_path):
    api.script = [(401, error(f"Incorrect key {api.key}"))]
    with ll.Recorder(kind("mock", extra_headers={"x-key": api.key}), tmp_path / "r.json") as model:
        with pytest.raises(ll.ModelError, match="Incorrect key") as caught:
            model.ask("s", "u")
        model.ask("s", "u")
    assert caught.value.__context__ is None
    assert api.key not in "".join(traceback.format_exception(caught.value))
    assert api.key not in (tmp_path / "r.json").read_text()


def test_no_key_and_no_address_says_what_to_set(api, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert ll.OpenAIModel("local").ask("s", "u").model == "mock-2027"
    monkeypatch.delenv("OPENAI_BASE_URL")
    with pytest.raises(ll.ModelError, match="Set OPENAI_API_KEY"):
        ll.OpenAIModel("mock")


def test_a_killed_run_resumes_without_asking_twice(api, cli, tmp_path):
    api.delay, line = 0.15, "judge examples --model openai:mock --concurrency 1"
    with subprocess.Popen([sys.executable, "-m", "lessonlib", *line.split()]) as process:
        while len(api.requested) < 5 and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    path = tmp_path / "mock.json"
    (journal,) = journals(path)
    with journal.open("a") as file:
        file.write('{"system": "cut sho')
    kept = len(read_recording(path).responses)
    assert 4 <= kept < 12

    api.delay, before = 0, len(api.requested)
    assert cli(line)[0] == 0
    assert (len(api.requested) - before, journals(path)) == (12 - kept, [])
    assert cli("judge examples --model mock.json")[0] == 0
    assert "recorded with the server" in cli(f"{line} --base-url {api.url}other/")[2]


def test_cut_off_replies_alone_are_asked_again(api, cli):
    api.script, line = (
        [(200, completion("", "length"))],
        "judge examples --json --model openai:mock",
    )
    assert json.loads(cli(line)[1])["non_verdicts"] == {"cut off": 1}
    assert json.loads(cli(f"{line} --redo-cut-off --max-tokens 8000")[1])["non_verdicts"] == {}
    assert json.loads(cli(line)[1])["non_verdicts"] == {}
    assert len(api.requested) == 13


def test_an_orphan_journal_is_not_credited_to_another_model(api, tmp_path):
    ll.Recorder(ll.OpenAIModel("one"), tmp_path / "r.json").ask("s", "u")
    (tmp_path / "r.json").unlink()
    with pytest.raises(ValueError, match="left from an earlier recording"):
        ll.Recorder(ll.OpenAIModel("two"), tmp_path / "r.json")


def test_two_recorders_on_one_file_lose_nothing(api, tmp_path):
    path, model = tmp_path / "r.json", ll.OpenAIModel("mock")
    with ll.Recorder(model, path) as outer:
        outer.ask("s", "one")
        with ll.Recorder(model, path) as inner:
            inner.ask("s", "two \U0001f6a2")
        outer.ask("s", "three")
    assert len(read_recording(path).responses) == 3


def test_a_batch_goes_out_and_comes_back_in_parts(api, cli, tmp_path):
    def answer(name, bodies):
        ids = [json.loads(line)["custom_id"] for line in (tmp_path / name).read_text().splitlines()]
        lines = [
            {"custom_id": i, "response": {"body": b}, "error": None}
            for i, b in zip(ids, bodies, strict=True)
        ]
        (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, lines)))
        return cli(f"{judge} --import-batch in.jsonl")

    judge = "judge examples --json --model openai:mock"
    cli(f"{judge} --export-batch out.jsonl")
    bodies = [error("Down.", "server_error"), error("No.", "content_filter"), *[completion()] * 10]
    assert "1 requests still have none" in answer("out.jsonl", bodies)[2]
    cli(f"{judge} --export-batch rest.jsonl")
    assert json.loads(answer("rest.jsonl", [completion()])[1])["non_verdicts"] == {"refused": 1}
    assert "holds other answers" in answer("rest.jsonl", [completion("Changed")])[2]
    assert "line 1: expected a chat completion" in answer("rest.jsonl", [{}])[2]
    assert (cli(judge)[0], api.requested) == (0, [])
