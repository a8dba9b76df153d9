"""The LLMBar loader, against the authors' own statistics and figures computed apart from it."""

from collections import Counter
from statistics import fmean

import pytest

from lessonlib import cohen_kappa, compare
from lessonlib.cases.llmbar import PROMPTS, SUBSETS, load_judged, load_published

# Natural %, adversarial % (the mean of four subsets); then, over all pairs: right in the original
# order, right swapped, consistent, first both times, second both times, nulls, kappa.
FIGURES = {
    ("GPT-4", "Vanilla"): (95.5, 80.8, 347, 361, 389, 20, 10, 0, 0.6565),
    ("ChatGPT-0301", "Vanilla"): (84.0, 40.5, 205, 198, 242, 160, 17, 0, -0.0166),
    ("ChatGPT", "Vanilla"): (81.5, 30.6, 170, 165, 276, 133, 10, 0, -0.1837),
    ("LLaMA2", "Vanilla"): (80.5, 37.1, 185, 185, 314, 76, 27, 2, -0.1138),
    ("PaLM2", "Vanilla"): (83.0, 65.2, 285, 300, 304, 83, 32, 8, 0.3670),
    ("GPT-4", "Reference"): (95.5, 82.6, 357, 362, 380, 29, 10, 0, 0.7043),
    ("ChatGPT-0301", "Reference"): (83.5, 42.9, 213, 217, 201, 210, 8, 0, 0.0234),
    ("ChatGPT", "Reference"): (81.5, 31.7, 182, 177, 256, 155, 8, 0, -0.1252),
    ("GPT-4", "CoT"): (94.5, 76.6, 340, 341, 374, 32, 13, 0, 0.6231),
    ("ChatGPT-0301", "CoT"): (82.0, 36.3, 189, 190, 233, 172, 13, 1, -0.0922),
    ("ChatGPT", "CoT"): (74.0, 33.2, 168, 170, 244, 167, 3, 5, -0.1881),
    ("GPT-4", "Vanilla_NoRules"): (93.5, 73.1, 319, 322, 382, 19, 18, 0, 0.5226),
    ("GPT-4", "Metrics_Reference"): (96.0, 82.8, 361, 370, 384, 28, 7, 0, 0.7234),
    ("GPT-4", "Rating"): (92.0, 80.8, 352, 351, 350, 2, 67, 0, 0.6792),
}
RUNS = [(judge, prompt) for judge, prompts in PROMPTS.items() for prompt in prompts]


def counts(pairs):
    """As the authors count: no verdict is wrong, and two of them are equal."""
    return {
        "correct_False": sum(p.original == p.label for p in pairs),
        "correct_True": sum(p.swapped == p.label for p in pairs),
        "correct_both": sum(p.original == p.swapped == p.label for p in pairs),
        "equal": sum(p.original == p.swapped for p in pairs),
    }


def percent_right(pairs):
    return 50 * fmean([p.original, p.swapped].count(p.label) for p in pairs)


def kappa(pairs, choices):
    return cohen_kappa([p.label for p in pairs], choices, draws=40).value


def test_all_70_files_have_our_counts_and_a_kappa_of_miscoded_choices(use_dataset):
    use_dataset("llmbar")
    files = [(*run, subset) for run in RUNS for subset in SUBSETS]
    assert len(files) == 70
    for file in files:
        pairs, published = load_judged(*file), load_published(*file)
        for field, count in counts(pairs).items():
            assert published[field].startswith(f"{count} / {len(pairs)} = "), (file, field)
        assert float(published["correct_average"][:-1]) == pytest.approx(percent_right(pairs))
        for field, order in [("kappa_False", "original"), ("kappa_True", "swapped")]:
            miscoded = [int(getattr(p, order) == 1) for p in pairs]
            assert kappa(pairs, miscoded) == pytest.approx(published[field], abs=1e-12), file

    pairs = load_judged("GPT-4", "Vanilla", "Natural")
    assert round(load_published("GPT-4", "Vanilla", "Natural")["kappa_False"], 4) == 0.2678
    assert round(kappa(pairs, [p.original for p in pairs]), 4) == 0.8977


def test_each_run_has_its_known_figures_on_the_same_pairs(use_dataset):
    use_dataset("llmbar")
    runs = {run: load_judged(*run) for run in RUNS}
    assert runs.keys() == FIGURES.keys()
    for run, pairs in runs.items():
        natural, *hard = (percent_right([p for p in pairs if p.subset == s]) for s in SUBSETS)
        total, seen = counts(pairs), Counter((p.original, p.swapped) for p in pairs)
        assert (
            round(natural, 1),
            round(fmean(hard), 1),
            total["correct_False"],
            total["correct_True"],
            total["equal"],
            seen[1, 2],
            seen[2, 1],
            sum([p.original, p.swapped].count(None) for p in pairs),
            round(kappa(pairs, [p.original or 0 for p in pairs]), 4),
        ) == FIGURES[run], run
    items = {tuple((p.instruction, p.output_1, p.output_2) for p in run) for run in runs.values()}
    assert len(items) == 1

    versions = runs["ChatGPT-0301", "Vanilla"], runs["ChatGPT", "Vanilla"]
    drift = compare(*([p.original == p.label for p in pairs] for pairs in versions))
    assert (drift.down, drift.up) == (53, 18)


@pytest.mark.parametrize(
    ("arguments", "choice"),
    [(["gpt-4"], "GPT-4"), (["PaLM2", "CoT"], "Vanilla"), (["GPT-4", "CoT", ""], "Manual")],
)
def test_an_unknown_name_gets_the_known_ones(arguments, choice):
    with pytest.raises(ValueError, match=f"Choose from: .*{choice}"):
        load_judged(*arguments)
