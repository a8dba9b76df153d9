"""The bundled data is whole, and was made as its data card says."""

import json
import re
from collections import Counter
from itertools import product

import pytest

from lessonlib import (
    PassFailJudge,
    Replay,
    load_examples,
    load_model_labels,
    load_run,
    load_tickets,
)
from lessonlib.data import RECORDINGS
from lessonlib.ferries.replies import SYSTEMS
from lessonlib.providers.recording import read_recording
from tools.record.models import Local
from tools.record.plan import PLAN


@pytest.mark.parametrize("planned", PLAN, ids=lambda planned: planned.name)
def test_a_recording_holds_its_planned_requests_and_no_others(planned):
    requests = {request for _, request in planned.calls()}
    if not requests:  # The raters had nothing to dispute.
        assert not planned.path.exists()
        return
    provenance, responses = read_recording(planned.path)
    assert responses.keys() <= requests
    assert provenance["model"] == planned.model.name
    assert provenance.keys() >= {"method", "settings", "date"}
    if not isinstance(planned.model, Local):
        assert 0 < max(map(int, re.findall(r"(\d+) requests read", provenance["method"]))) <= 50
    # Two runs with the same reply share one judgment, which either file may hold.
    replay = Replay(planned.path if planned.name.startswith("replies") else planned.path.parent)
    replayed = {request: replay.ask(*request) for request in requests}
    assert all(replayed[request] == response for request, response in responses.items())


def test_whole_number_weights_keep_the_verdicts_of_the_16_bit_model():
    full, rounded = (
        PassFailJudge(Replay(name)).judge_all(load_examples()) for name in ("small", "small-again")
    )
    assert [verdict.passed for verdict in full] == [verdict.passed for verdict in rounded]


def test_the_splits_share_no_ticket_and_no_near_copy():
    development, holdout = load_tickets("development"), load_tickets("holdout")
    assert len(development) == len(holdout) == 100
    assert len({ticket.id for ticket in load_tickets()}) == 200
    words = {t: set(re.findall(r"\w+", t.question.lower())) for t in load_tickets()}
    for one, other in product(development, holdout):
        assert len(words[one] & words[other]) / len(words[one] | words[other]) < 0.5, (one, other)
    slices = Counter(ticket.slice for ticket in development)
    assert len(slices) == 5
    assert slices == Counter(ticket.slice for ticket in holdout)


def test_no_judge_was_told_a_system_s_name_or_a_label():
    for path in RECORDINGS.glob("judgments/*/*.json"):
        for request in read_recording(path).responses:
            told = request.system + request.user
            assert not re.search("baseline|candidate|frontier|SmolLM|planted|padded", told), path


def test_each_planted_fault_is_one_edit_to_a_reply_that_was_rated_good():
    originals = {item.id: item.answer for item in load_run("frontier")}
    labels = load_model_labels("frontier")
    good = {name for name, rating in zip(labels.ids, labels, strict=True) if rating.passed}
    edits = json.loads((RECORDINGS / "constructed/planted.json").read_bytes())["planted"]
    for edit, example in zip(edits, load_examples("planted"), strict=True):
        assert originals[example.id].count(edit["old"]) == 1
        assert example.answer != originals[example.id]
        assert example.id in good
    assert len({edit["id"] for edit in edits}) == 60


@pytest.mark.parametrize("run", SYSTEMS)
def test_a_rating_that_both_passes_gave_is_final(run):
    stages = (load_model_labels(run, stage=stage) for stage in ("first", "second", "final"))
    for ratings in zip(*stages, strict=True):
        first, second, final = ((rating.score, rating.critical) for rating in ratings)
        assert first != second or final == first


def test_the_sample_has_enough_of_each_kind_and_says_who_labelled_it():
    labels = load_model_labels("sample")
    assert labels.ids == [item.id for item in load_run("sample")]
    assert min(Counter(rating.passed for rating in labels).values()) >= 10
    assert "model-labelled" in repr(labels)
    assert "model-labelled" in json.dumps(labels.to_json())
