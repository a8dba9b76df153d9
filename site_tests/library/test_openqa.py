"""OpenQA-eval's figures, from its raw files. The pass rates are in Kamalloo et al. (2023)."""

import random

import pytest
from sklearn.metrics import roc_auc_score

from lessonlib import agreement, cohen_kappa, confusion, pass_rate
from lessonlib.cases.openqa import (
    load_answers,
    load_bem_chances,
    load_reasons,
    load_verdicts,
    mean_by_question,
)
from lessonlib.cases.openqa_systems import SYSTEMS, exact_match, graded, load_outputs

# Exact match, BEM, davinci, people and GPT-4. The paper has no GPT-4 column, and it rounds two
# figures twice: 75.748 to 75.8, and 45.847 to 45.9.
PASS_RATES = {
    "davinci zero-shot": [12.6, 63.5, 77.1, 71.4, 68.8],
    "davinci few-shot": [33.9, 59.5, 67.8, 75.7, 68.8],
    "DPR": [45.8, 52.5, 55.1, 58.8, 56.5],
    "FiD": [47.8, 58.1, 61.5, 64.8, 61.8],
    "ANCE+ & FiD": [48.2, 59.5, 63.1, 65.8, 62.5],
}


@pytest.fixture
def answers(use_dataset):
    use_dataset("openqa-eval")
    return load_answers()


def test_the_annotators_agreement(answers):
    first, second = [a.first for a in answers], [a.second for a in answers]
    kappa = cohen_kappa(first, second, draws=40)
    assert (kappa.n, kappa.missing, f"{kappa:.4f}") == (1483, 7, "0.7347")
    assert f"{agreement(first, second):.4f}" == "0.8685"
    assert sum(a.third is not None for a in answers) == 223


def test_each_judge_against_the_labels(answers):
    labels = [a.good for a in answers]
    for judge, counts, figures in [
        ("GPT-4", ((585, 89), (137, 679)), "0.8483 0.6957"),
        ("davinci", ((581, 93), (149, 667)), "0.8376 0.6745"),
        ("BEM", ((602, 72), (217, 599)), "0.8060 0.6157"),
    ]:
        said = [verdict is True for verdict in load_verdicts(judge)]
        assert tuple(map(tuple, confusion(labels, said).counts)) == counts
        assert f"{agreement(labels, said):.4f} {cohen_kappa(labels, said, draws=40):.4f}" == figures


def test_verdicts_line_up_with_what_the_judges_gave(answers):
    assert [row for row, v in enumerate(load_verdicts("GPT-4")) if v is None] == [67, 497]
    assert sum(not text.startswith(("Yes", "No")) for text in load_reasons("GPT-4")) == 10
    assert [text.startswith("Yes") for text in load_reasons("davinci")] == load_verdicts("davinci")
    chances = load_bem_chances()
    assert [chance > 0.5 for chance in chances] == load_verdicts("BEM")
    assert round(roc_auc_score([a.good for a in answers], chances), 3) == 0.852


def test_the_published_pass_rates(answers):
    labels = [a.good for a in answers]
    graders = [load_verdicts("BEM"), load_verdicts("davinci"), labels, load_verdicts("GPT-4")]
    for system, expected in PASS_RATES.items():
        outputs = load_outputs(system, answers)
        columns = [map(exact_match, outputs), *(graded(outputs, answers, v) for v in graders)]
        assert [round(100 * pass_rate(column).value, 1) for column in columns] == expected


def test_most_outputs_of_every_system_find_their_row(answers):
    systems = [load_outputs(system, answers) for system in SYSTEMS]
    assert [len(outputs) for outputs in systems] == [301] * 12
    found = [sum(output.row is not None for output in outputs) for outputs in systems]
    assert (min(found), max(found)) == (274, 301)


def test_the_self_preference_counts(answers):
    judges = load_verdicts("davinci"), load_verdicts("GPT-4")
    for system, rejected, passed, words in [
        ("davinci zero-shot", 87, [35, 17], 10.6),
        ("davinci few-shot", 73, [9, 10], 3.2),
    ]:
        outputs = load_outputs(system, answers)
        bad = [o.row for o in outputs if o.row is not None and not answers[o.row].good]
        assert len(bad) == rejected
        assert [sum(said[row] is True for row in bad) for said in judges] == passed
        assert round(sum(len(o.text.split()) for o in outputs) / len(outputs), 1) == words


def test_copies_of_an_answer_do_not_narrow_the_interval():
    rng = random.Random(0)
    pairs = [(str(rng.randrange(30)), rng.random() < 0.7) for _ in range(90)]
    once = mean_by_question(pairs)
    assert once.low < once.value == pass_rate([right for _, right in pairs]).value < once.high
    assert mean_by_question(pairs * 5) == once


def test_an_unknown_name_gets_the_choices():
    with pytest.raises(ValueError, match=r"'BEM' here. Choose from: GPT-4, davinci"):
        load_reasons("BEM")
    with pytest.raises(ValueError, match="davinci zero-shot"):
        load_outputs("davinci", [])
