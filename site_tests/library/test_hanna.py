"""The HANNA loader, against the authors' correlations and figures computed apart from it."""

from collections import Counter
from statistics import fmean

import pytest

from lessonlib import cohen_kappa, kendall_tau
from lessonlib.cases import hanna
from lessonlib.cases.hanna import JUDGES, PROMPTS, QUALITIES, load_ratings, load_scores

# To two places, these are the authors' published figures.
TAUS = {
    "Beluga-13B": [0.2064, 0.2559, 0.2744, 0.1661, 0.2569, 0.3183],
    "Llama-13B": [0.1606, 0.1804, 0.1484, 0.1206, 0.1120, 0.2564],
    "Mistral-7B": [0.2160, 0.2221, 0.2044, 0.1254, 0.2093, 0.2320],
    "ChatGPT": [0.1525, 0.2170, 0.2009, 0.0475, 0.1886, 0.2685],
}


def tau(first, second):
    return kendall_tau(first, second).value


def mean_ratings(quality):
    return [fmean(row) for row in load_ratings(quality)]


def test_the_judges_have_their_published_correlations(use_dataset):
    use_dataset("hanna")
    for judge, published in TAUS.items():
        ours = [tau(load_scores(judge, q), mean_ratings(q)) for q in QUALITIES]
        assert [round(value, 4) for value in ours] == published, judge


def test_a_rater_follows_a_mean_only_if_it_includes_them(use_dataset):
    use_dataset("hanna")
    included, left_out = [], []
    for quality in QUALITIES:
        turns, means = hanna.leave_one_out(load_ratings(quality)), mean_ratings(quality)
        # The authors round each rater's figure before they take the mean.
        included.append(round(fmean(round(100 * tau(own, means)) for own, _ in turns)))
        left_out.append(round(fmean(tau(own, rest) for own, rest in turns), 2))
    assert included == [49, 37, 49, 44, 50, 57]
    assert left_out == [0.06, -0.21, 0.06, -0.08, 0.09, 0.19]


def test_the_raters_barely_agree(use_dataset):
    use_dataset("hanna")
    kappas = []
    for quality in QUALITIES:
        first, second, _ = zip(*load_ratings(quality, human_stories=True), strict=True)
        kappas.append(round(cohen_kappa(first, second, weights="quadratic", draws=40).value, 4))
    assert kappas == [0.1555, -0.0199, 0.1663, 0.0759, 0.1831, 0.2985]


def test_every_story_loads_and_scores_below_the_scale_are_kept(use_dataset):
    use_dataset("hanna")
    below = Counter(
        judge
        for judge in JUDGES
        for quality in QUALITIES
        for prompt in PROMPTS
        for score in load_scores(judge, quality, prompt, human_stories=True)
        if score < 1
    )
    assert [below[judge] for judge in JUDGES] == [173, 203, 402, 259, 14]
    assert list(Counter(hanna.load_systems()).values()) == [96] * 10
    assert hanna.load_systems(human_stories=True) == ["Human"] * 96 + hanna.load_systems()
    assert len(hanna.load_lengths()) == 960


@pytest.mark.parametrize(
    ("arguments", "choice"),
    [
        (["GPT-4", "Empathy"], "ChatGPT"),
        (["ChatGPT", "EM"], "Empathy"),
        (["ChatGPT", "Empathy", 0], "4"),
    ],
)
def test_an_unknown_name_gets_the_known_ones(arguments, choice):
    with pytest.raises(ValueError, match=f"Choose from: .*{choice}"):
        load_scores(*arguments)
