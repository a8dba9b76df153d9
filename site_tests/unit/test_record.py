"""The tool that exports the bundled recordings' requests and imports their answers."""

import json
import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessonlib import Request
from lessonlib.providers.recording import read_recording
from site_tests.support.api import completion
from tools.record import plan
from tools.record.__main__ import main
from tools.record.batches import share_out


@given(st.lists(st.tuples(st.integers(1, 6), st.booleans()), min_size=1, max_size=150), st.text())
def test_a_batch_has_one_prompt_at_most_50_requests_and_no_ticket_twice(tickets, seed):
    calls = [
        (str(ticket), Request(f"prompt {prompt}", f"{ticket} {variant}"))
        for ticket, (variants, prompt) in enumerate(tickets)
        for variant in range(variants)
    ]
    batches = share_out(calls, seed)
    assert sorted(r for batch in batches for r in batch) == sorted(r for _, r in calls)
    for batch in batches:
        assert len({request.system for request in batch}) == 1
        assert len({request.user.split()[0] for request in batch}) == len(batch) <= 50


def test_export_then_import_resumes_and_records_the_batch_size(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(plan, "RECORDINGS", tmp_path)
    name = "judgments/strong/pairs-padded"
    main(["export", str(tmp_path / "one"), name])
    ids = re.findall(r"user, id (\w+)", (tmp_path / "one/01.txt").read_text(encoding="utf-8"))
    lines = (json.dumps({"custom_id": i, "response": {"body": completion(i)}}) for i in ids)
    (tmp_path / "one/01.answers").write_text("\n".join(lines))
    main(["import", str(tmp_path / "one"), name])
    assert capsys.readouterr().out.split()[::6] == ["60", "30"]

    provenance, responses = read_recording(tmp_path / f"{name}.json")
    assert provenance["method"] == "batch files, 30 requests read together"
    assert {response.text for response in responses.values()} == set(ids)
    main(["export", str(tmp_path / "two"), name])
    (rest,) = (tmp_path / "two").iterdir()
    assert not any(i in rest.read_text(encoding="utf-8") for i in ids)


def test_another_model_s_reply_to_the_same_prompt_is_no_answer(tmp_path, monkeypatch, capsys):
    (tmp_path / "replies").mkdir()
    shutil.copy(plan.RECORDINGS / "replies/candidate-development.json", tmp_path / "replies")
    monkeypatch.setattr(plan, "RECORDINGS", tmp_path)
    main(["export", str(tmp_path / "out"), "replies/frontier-*"])
    assert capsys.readouterr().out.startswith("100 requests")


@pytest.mark.parametrize(
    ("name", "message"), [("judgments/nobody/*", "No recording"), ("judgments/*", "one model")]
)
def test_a_wrong_choice_of_recordings_is_refused(tmp_path, capsys, name, message):
    with pytest.raises(SystemExit):
        main(["export", str(tmp_path / "out"), name])
    assert message in capsys.readouterr().err
