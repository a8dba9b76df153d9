"""Worked examples, edge cases and bad input."""

import doctest
import importlib
import json
import math
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from pytest import approx  # noqa: PT013

import lessonlib as ll
from lessonlib.stats.length import length_controlled

MISSING = ll.NoVerdict("invalid", "")
GOOD, BAD = [True], [False]


def expand(table):
    pairs = [(r, c) for r, row in enumerate(table) for c, n in enumerate(row) for _ in range(n)]
    return [r for r, _ in pairs], [c for _, c in pairs]


@pytest.mark.parametrize("module", sorted(ll.MODULES))
def test_the_examples_in_the_reference(module):
    names = {name: getattr(ll, name) for name in ll.__all__}
    loaded = importlib.import_module(f"lessonlib.{module}")
    assert doctest.testmod(loaded, extraglobs=names, optionflags=doctest.ELLIPSIS).failed == 0


def test_published_values():
    sas = expand([[0, 4, 1], [0, 8, 0], [0, 1, 5]])
    assert ll.cohen_kappa(*sas).value == approx(0.4842, abs=5e-5)
    assert ll.cohen_kappa(*sas, weights="linear").value == approx(0.4701, abs=5e-5)
    assert ll.cohen_kappa(*expand([[80, 10], [5, 5]])).value == approx(0.3182, abs=5e-5)
    rows = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
    raters = [[None if c == "." else int(c) for c in row] for row in rows]
    for level, alpha in [("nominal", 0.7434), ("ordinal", 0.8154), ("interval", 0.8491)]:
        assert ll.krippendorff_alpha(raters, level).value == approx(alpha, abs=5e-5)
    small = ll.cohen_kappa(*expand([[2, 0], [1, 25]]))
    assert (small.value, small.low, small.high) == approx((0.78125, 0.20, 0.95), abs=0.04)


@pytest.mark.parametrize(
    "estimate",
    [
        lambda: ll.cohen_kappa([1, 1], [1, 1], scale=range(1, 6)),
        lambda: ll.cohen_kappa([None], [1]),
        lambda: ll.fleiss_kappa([[2, 2], [2, 2]]),
        lambda: ll.krippendorff_alpha([[1, None], [None, 2]]),
        lambda: ll.spearman([1, 1, 1], [1, 2, 3]),
        lambda: ll.pass_rate([MISSING]),
        lambda: ll.mean([MISSING]),
        lambda: ll.error_rates(GOOD, GOOD)["TNR"],
        lambda: ll.corrected_pass_rate(GOOD, truth=GOOD + BAD, judged=GOOD * 2),
        lambda: ll.corrected_pass_rate(GOOD, truth=GOOD, judged=GOOD),
        lambda: ll.corrected_pass_rate(
            [False] * 100, truth=[True, False] * 100, judged=[True, True, True, False] * 50
        ),
        lambda: length_controlled([0, 0, 1, 1], [-2, -1, 1, 2]),
        lambda: ll.Contest([ll.Pair("x", MISSING, MISSING)]).win_rate,
    ],
)
def test_an_undefined_value_says_so(estimate):
    result = estimate()
    assert result.value is None
    assert f"{result:.2f}" == "undefined"
    with pytest.raises(ValueError, match=result.note):
        float(result)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ll.cohen_kappa([1, 2], [1]), "equally long"),
        (lambda: ll.agreement([], []), "no ratings"),
        (lambda: ll.cohen_kappa([1, math.nan], [1, 2]), "Use None"),
        (lambda: ll.mean(pd.Series([1, None], dtype="Int64")), "Use None"),
        (lambda: ll.cohen_kappa([1, 2], ["1", "2"]), "mix text and numbers"),
        (lambda: ll.agreement([1], ["1"]), "text where"),
        (lambda: ll.cohen_kappa([1, 7], [1, 2], scale=range(1, 6)), "7 is not on the scale"),
        (lambda: ll.cohen_kappa(["a"], ["b"], weights="linear"), "needs a scale"),
        (lambda: ll.cohen_kappa(range(99), range(99)), "a table holds 30"),
        (lambda: ll.pass_rate(["FAIL"]), "True .pass. or False"),
        (lambda: ll.pass_rate([4]), "True .pass. or False"),
        (lambda: ll.mean({"a": 1}), "as a list"),
        (lambda: ll.cohen_kappa(GOOD, [ll.Score(1, 5, "")]), "mix passes with other"),
        (lambda: ll.compare([True, False], [5, 1]), "mix passes with other"),
        (lambda: ll.compare([ll.Score(5, 5, "")], [ll.Score(6, 10, "")]), "different totals"),
        (lambda: ll.agreement(pd.Series([1, 2]), pd.Series([1, 2])[::-1]), "same order"),
        (
            lambda: ll.release_gate(*(ll.Judgments([name], [MISSING]) for name in "ab")),
            "same items",
        ),
        (lambda: ll.PassFailJudge().judge_all([]), "no items"),
        (lambda: ll.wilson(3, 2), "from 0 to n"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        call()


def test_verdicts_and_arrays_are_ratings():
    scores = [ll.Score(5, 5, ""), ll.Score(5, 5, "", critical=True), MISSING]
    assert (ll.mean(scores).value, ll.pass_rate(scores).value) == (5, 0.5)
    assert ll.cohen_kappa(np.array([1, 2, 2]), pd.Series([1.0, 2, 1])) == ll.cohen_kappa(
        [1, 2, 2], [1, 2, 1]
    )


def test_the_bootstrap_counts_undefined_draws():
    estimate = ll.bootstrap([0, 1, 1, 1], lambda xs: 1 / xs.count(0) if 0 in xs else None)
    assert estimate.counts["undefined"] == approx(2000 * 0.75**4, rel=0.1)


@pytest.mark.parametrize(
    ("baseline", "candidate", "options", "outcome"),
    [
        (GOOD * 80 + BAD * 20, GOOD * 60 + BAD * 40, {}, "hold"),
        (GOOD * 200, GOOD * 200, {}, "not enough data"),
        (GOOD * 200, GOOD * 200, {"margin": 0.05}, "ship"),
        (GOOD * 5, GOOD * 5, {"margin": 0.05}, "not enough data"),
        (GOOD * 200, GOOD * 170 + [MISSING] * 30, {"margin": 0.05}, "not enough data"),
        (GOOD, [MISSING], {}, "not enough data"),
        (BAD * 50, [*GOOD * 49, ll.Score(5, 5, "", critical=True)], {}, "hold"),
        (BAD * 50, [*GOOD * 49, ll.Score(5, 5, "", critical=True)], {"max_critical": 1}, "ship"),
    ],
)
def test_the_release_gate(baseline, candidate, options, outcome):
    decision = ll.release_gate(baseline, candidate, **options)
    assert (decision.outcome, bool(decision)) == (outcome, outcome == "ship")


def test_drift_is_told_from_noise():
    before, shuffled = [3] * 40, [2, 4] * 6 + [3] * 28
    assert ll.drift(before, shuffled).shifted is False
    assert ll.drift(before, shuffled, repeat=before).reshuffled is True
    assert ll.drift(before, shuffled, repeat=shuffled[::-1]).reshuffled is False


def test_thresholds_weigh_false_passes_and_may_find_nothing():
    split = [1, 2, 2, 2, 3], BAD + GOOD * 2 + BAD + GOOD
    assert [ll.tune_threshold(split, split, cost).threshold for cost in (1, 5)] == [2, 3]
    assert ll.escalation_threshold([0.9] * 5, GOOD * 5, max_error=0.05).threshold is None


def test_ties_in_disagreements_go_to_the_more_confident():
    ranked = ll.disagreements([1, 1, 1, None], [2, 2, 5, None], confidences=[0.6, 0.9, 0.5, None])
    assert ([row["item"] for row in ranked.rows()], ranked.missing) == ([2, 1, 0], 1)


def test_every_result_shows_in_every_way_and_keeps_text_as_text():
    hostile, marks = "<img src=x>\x1b[2J", GOOD * 30 + BAD * 10
    runs = ll.load_run("examples"), ll.load_run("rewrites")
    for result in [
        ll.wilson(1, 2, name="<img src=x>"),
        ll.by_slice(GOOD, [hostile]),
        ll.confusion([hostile, None], ["b", "b"]),
        ll.disagreements([1], [2], [hostile]),
        ll.sweep_threshold(range(40), marks),
        ll.tune_threshold((marks, marks), (marks, marks)),
        ll.escalation_threshold(marks, marks, 0.2),
        ll.jury(marks, {hostile: marks, "b": marks[::-1]}),
        ll.drift(marks, marks[::-1], marks),
        ll.release_gate(marks, marks),
        ll.ScoreJudge().judge_all(runs[0]),
        ll.PairwiseJudge().compare_all(*runs),
    ]:
        assert "\x1b" not in repr(result)
        assert "<table" in result._repr_html_()
        assert "<img" not in result._repr_html_()
        assert len(result.to_frame()) == len(result.rows()) > 0
        json.dumps(result.to_json(), allow_nan=False)


def test_importing_lessonlib_loads_nothing_else():
    code = "import sys, lessonlib; print([m for m in sys.modules if m.startswith('lessonlib.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_missing_verdict_is_missing_only_from_the_rates_that_it_belongs_to():
    rates = ll.error_rates([True, False, False, None], [True, False, None, False])
    missing = {rate.name: rate.missing for rate in rates}
    assert missing == {"accuracy": 2, "TPR": 1, "TNR": 2, "precision": 1, "baseline": 2}
