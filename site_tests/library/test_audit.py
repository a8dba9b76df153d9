"""The workbench's report. Figures are checked against scikit-learn and statsmodels."""

import json
import random
from pathlib import Path

import pytest
from sklearn.metrics import cohen_kappa_score, confusion_matrix, recall_score
from statsmodels.stats.proportion import proportion_confint

import lessonlib as ll
import workbench
from lessonlib.audit.parts import LESSONS
from site_tests.support.courses import ROOT
from site_tests.support.spreadsheets import HOSTILE, as_csv, messy, ratings, workbook

ROWS = ratings(200)


@pytest.fixture
def report(cli, tmp_path):
    """Gives the JSON for some files, or the error."""

    def run(*contents, options="", **named):
        files = {f"{n}.csv": content for n, content in enumerate(contents)}
        files |= {name.replace("_", "."): content for name, content in named.items()}
        for name, content in files.items():
            content = as_csv(content) if isinstance(content, list) else content
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        status, output, errors = cli(f"report {' '.join(files)} --json {options}")
        return errors if status else json.loads(output)

    return run


def values(estimates):
    return {estimate["name"]: estimate["value"] for estimate in estimates}


def verdicts(caught=0, missed=0, passed=0, rejected=0, blank=0):
    pairs = ["fail,fail"] * caught + ["fail,pass"] * missed + ["fail,"] * blank
    return "\n".join(["human,judge", *pairs, *["pass,pass"] * passed, *["pass,fail"] * rejected])


def test_the_figures_are_scikit_learns(report):
    found = report(ROWS)
    rated = [row for row in ROWS[1:] if row[6] != "refused"]
    ann, bob, judge = ([row[at] for row in rated] for at in (4, 5, 6))
    label = list(map(min, ann, bob))
    good, passed, by_ann, by_bob = ([x >= 3 for x in some] for some in (label, judge, ann, bob))
    rates, exact = (values(found["agreement"][name]) for name in ("bad_or_not", "exact"))
    assert rates["kappa"] == pytest.approx(cohen_kappa_score(good, passed))
    assert rates["TPR"] == pytest.approx(recall_score(good, passed))
    assert rates["TNR"] == pytest.approx(recall_score(good, passed, pos_label=False))
    quadratic = cohen_kappa_score(label, judge, weights="quadratic")
    assert exact["quadratic kappa"] == pytest.approx(quadratic)
    assert found["agreement"]["table"]["counts"] == confusion_matrix(label, judge).tolist()
    pairs = (by_ann, by_bob), (by_ann, passed), (by_bob, passed)
    ceiling = list(values(found["ceiling"]["pairs"][0]).values())
    assert ceiling == pytest.approx([cohen_kappa_score(*pair) for pair in pairs])
    on_pets = recall_score(good, passed, sample_weight=[row[1] == "pets" for row in rated])
    assert values(found["slices"]["rates"]["TPR by Topic"])["pets"] == pytest.approx(on_pets)
    assert found["non_verdicts"]["causes"] == [
        {"the judge's cell": "refused", "items": 1, "such as": "t3"}
    ]
    worst = found["disagreements"]["worst"][0]
    assert abs(worst["label"] - worst["judge"]) == max(
        abs(a - b) for a, b in zip(label, judge, strict=True) if (a >= 3) != (b >= 3)
    )
    assert worst["texts"]["Reply"].endswith(f"Ref. {worst['item'][1:]}")


def test_the_widest_gap_goes_by_the_scores_not_their_ranks(report):
    found = report("item,human,judge\nnear,60,64\nfar,70,100\na,61,61\nb,62,62\nc,63,63\nd,0,0")
    assert [case["item"] for case in found["disagreements"]["worst"]] == ["far", "near"]


def test_a_length_may_have_a_thousands_separator(report):
    rows = [("fail", "fail", 300), ("fail", "fail", 900), ("fail", "pass", 1200)] * 10
    plain, grouped = (
        report([["human", "judge", "length"], *([a, b, format(n, spec)] for a, b, n in rows)])
        for spec in ("", ",")
    )
    assert grouped["length"] == plain["length"]
    assert values(grouped["length"]["rates"])["bad answers, over 900"] == 1


def test_every_layout_gives_the_same_figures(report):
    def figures(found):
        assert isinstance(found, dict), found
        return found["agreement"], found["answer"]["claims"]

    header, *body = ROWS
    objects = [dict(zip(header, row, strict=True)) for row in body]
    nested = [
        {"id": r[0], "human": {"ann": r[4], "bob": r[5]}, "judge": {"score": r[6]}} for r in body
    ]
    each = {
        name: [["item", "score"], *([row[0], row[at]] for row in body[::step])]
        for name, at, step in (("judge", 6, 1), ("Ann", 4, -1), ("Bob", 5, 1))
    }
    long = [["item", "rater", "score"], *([i, who, s] for who in each for i, s in each[who][1:])]
    extras = {"Read me": [["Rate each reply"]], "Summary": [["what", "amount"], ["rated", 200]]}
    clean = figures(report(ROWS))
    for files in [
        {"a_csv": messy(ROWS)},
        {"a_tsv": as_csv(ROWS, delimiter="\t")},
        {"a_json": json.dumps(objects, indent=1)},
        {"a_jsonl": "\n".join(map(json.dumps, nested))},
        {"a_xlsx": workbook({"Data": [["Week 12"], [], *ROWS]})},
        {"a_xlsx": workbook(extras | each)},
        {f"{name}_csv": rows for name, rows in each.items()},
        {"long_csv": long},
    ]:
        assert figures(report(**files)) == clean, list(files)


def test_columns_that_only_look_like_ratings_are_not_taken_for_them(report):
    roles = {
        "question_id": (lambda n: n, "item"),
        "expected_answer": (lambda n: n % 5, "text"),
        "model_answer": (lambda n: n % 4, "answer"),
        "difficulty": (lambda n: n % 3, "slice"),
        "annotator": (lambda n: ["Ann", "Bob"][n % 2], "ignore"),
        "humanLabel": (lambda n: ["Correct", "incorrect"][n % 2], "rater"),
        "judge_model": (lambda n: "gpt-4o", "ignore"),
        "judge_prompt": (lambda n: "v2", "text"),
        "judge_score": (lambda n: n * 2.5, "judge"),
        "latency_ms": (lambda n: n % 2, "ignore"),
        "retries": (lambda n: n % 2, "ignore"),
    }
    found = report([list(roles), *([cell(n) for cell, _ in roles.values()] for n in range(40))])
    assert found["reading"]["columns"] == {name: role for name, (_, role) in roles.items()}
    assert (found["reading"]["scale"], found["reading"]["judge_scale"]) == ("pass/fail", "0-100")
    assert "“retries” looks like ratings" in found["answer"]["cautions"][-1]


@pytest.mark.parametrize(
    ("counts", "options", "headline"),
    [
        ((35, 0, 35), "", "Good enough to catch bad answers and to let good answers through."),
        ((34, 0, 35), "--tpr-bar 50", "Good enough to let good answers through. Not enough"),
        ((10, 0, 10), "", "Not enough labels to say whether it can catch bad answers or let"),
        ((10, 0, 10), "--bar 70%", "Good enough to catch bad answers and"),
        ((30, 30, 30, 30), "", "Not good enough to catch bad answers or to let good answers"),
        ((99, 0, 0, 99), "", "Not good enough to let good answers through."),
        (
            (0, 0, 99),
            "",
            "Not enough labels to say whether it can catch bad answers: label at least 35",
        ),
        ((50, 0, 0, 0, 9), "", "Not enough labels"),
        ((50, 0, 0, 1), "", "Not good enough to let"),
        ((50, 0, 20, 20, 9), "", "Good enough to catch bad answers, but only where it gives a"),
    ],
)
def test_the_answer_claims_no_more_than_the_labels_show(report, counts, options, headline):
    assert report(verdicts(*counts), options=options)["answer"]["headline"].startswith(headline)


def test_the_labels_asked_for_would_just_settle_it(report):
    more = report(verdicts(19, 1, 80))["answer"]["claims"][0]["more_labels"]
    bad = (100 + more) * 0.2
    low = [proportion_confint(0.95 * n, n, method="wilson")[0] for n in (bad, bad - 3)]
    assert low[0] >= 0.9 > low[1]


def test_the_holdout_never_moves_the_threshold(report):
    def tuned(holdout):
        dev = [["dev", "good" if n >= 70 else "bad", n / 100] for n in range(100)]
        rest = [["test", "good" if n >= holdout else "bad", n / 100] for n in range(100)]
        found = report([["split", "human", "judge"], *dev, *rest])["threshold"]
        return found["threshold"], values(found["rates"])["accuracy, holdout, tuned"]

    assert [tuned(70), tuned(20)] == [(0.7, 1), (0.7, 0.5)]


def test_a_floor_on_confidence_only_turns_passes_into_fails(report):
    rows = [[1, 1, 0.9], [0, 1, 0.6], [1, 0, 0.99], [0, 0, 0.99]] * 30
    found = report([["human", "judge", "confidence"], *rows])["threshold"]
    rates = values(found["rates"])
    assert (found["threshold"], rates["TNR, holdout, tuned"]) == (0.9, 1)
    assert rates["TPR, holdout, tuned"] == rates["TPR, holdout, as it is"] < 1


def test_a_weak_slice_and_a_taste_for_length_reach_the_answer(report):
    rows = [["pets", 900, 0, 1]] * 10 + [["fares", 9, 0, 0]] * 400 + [["fares", 9, 1, 1]] * 50
    cautions = report([["topic", "length", "human", "judge"], *rows])["answer"]["cautions"]
    assert cautions == [
        "Its TNR is a no-go where topic is: pets.",
        "Among bad answers, it passes the longer ones more often.",
    ]


def test_swapped_letters_are_read_right_or_not_at_all(report):
    rng, header = random.Random(1), ["human", "judge", "judge swapped"]
    winners = [rng.choice("AB") for _ in range(60)]
    flips = [["A", "A", "B"]] * 8
    by_answer = [[side, side, side] for side in winners] + flips
    by_position = [[f"model_{x}", f"[[{y}]]", "B" if z == "A" else "A"] for x, y, z in by_answer]
    found = report([header, *by_answer])
    assert found["order"] == report([header, *by_position])["order"]
    assert (found["order"]["counts"]["flip to first"], found["order"]["position_p_value"]) == (
        8,
        pytest.approx(2 / 2**8),
    )
    assert found["answer"]["claims"][0]["rate"]["value"] == 60 / 68
    always_first = [header, *([side, "A", "A"] for side in winners)]
    assert 'Say what "A" names' in report(always_first)
    assert ll.audit_judge("0.csv", {"swapped": "the position"}).headline.startswith("Not good")


def test_a_pairwise_judge_that_goes_by_length_is_trusted_only_where_it_is_sure(report):
    header = ["human", "judge", "length a", "length b", "confidence"]
    rows = [["a", "a", 90, 10, 0.9], ["b", "b", 10, 80, 0.8], ["a", "b", 10, 70, 0.5]] * 60
    found = report([header, *rows])
    rates = values(found["length"]["rates"])
    assert (rates["longer wins, by the labels"], rates["longer wins, by the judge"]) == (2 / 3, 1)
    assert found["threshold"]["threshold"] == 0.8
    assert "in one order only, so its position bias is unknown" in found["answer"]["cautions"][-1]


def test_an_item_that_the_judge_lacks_is_a_non_verdict_and_an_unlabelled_one_is_not(report):
    found = report(me_csv="item,score\n007,1\nb,5\nc,1", judge_csv="item,score\n7,2\nB,4\nd,4")
    assert found["agreement"]["bad_or_not_table"]["counts"] == [[1, 0], [0, 1]]
    assert found["non_verdicts"]["rate"]["counts"] == {"yes": 1, "no": 3}
    assert "“me” lacks 1 of the items, such as 'd'." in found["reading"]["notes"]


def test_what_the_other_commands_write_is_read(cli):
    cli("pairwise baseline candidate --model small --split development --out pairs.csv")
    found = json.loads(cli("report pairs.csv --json")[1])
    own = json.loads(cli("pairwise baseline candidate --model small --split development --json")[1])
    assert (found["order"]["counts"], found["reading"]["labelled"]) == (own["counts"], 0)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("a,1,2\nb,2,2", "", "has no header"),
        ("id,human,judge\n", "", "no rows"),
        ("id,human,judge\na,1,2\na,2,2", "", "row 3: the item 'a' is already in row 2"),
        ("human,judge\n1,2\n2,2\nfour,3", "", "row 4, human: 'four' is not on the scale 1-5"),
        ("human,judge\n=B1+1,2", "", "row 2, human: the score '=b1+1' is a formula"),
        ("id,human\na,1", "", "No column seems to hold a judge's verdicts"),
        ("human,judge\n1,2", "--bar 100", "must be above 0% and below 100%"),
        ("human,judge\n1,2", "--column judg=rater", "no column 'judg'. There are: human, judge"),
        ("human,judge\n1,2", "--column judge=boss", "judge cannot be 'boss'. Choose from: item"),
        ("human,judge\n1,2", "--out 0.csv", "0.csv exists, and is not a report"),
    ],
)
def test_bad_input_names_its_cause(report, content, options, message):
    assert message in report(content, options=options)
    assert Path("0.csv").read_text() == content


def test_text_stays_text_and_a_report_can_be_written_again(report):
    rows = [["id", "topic", "answer", f"human {HOSTILE}", "judge"]]
    rows += [
        [f"{HOSTILE}{n}", HOSTILE + "ab"[n % 2], HOSTILE, 1, [5, 4, HOSTILE][n % 3]]
        for n in range(9)
    ]
    for _ in range(2):
        assert isinstance(report(rows, options="--out report.html"), dict)
    page = Path("report.html").read_text(encoding="utf-8")
    assert ("<script" in page, "<img" in page, "&lt;script&gt;" in page) == (False, False, True)


@pytest.mark.parametrize("example", workbench.EXAMPLES)
def test_an_example_says_that_it_is_model_labelled(report, example):
    files = {name.replace(".", "_"): text for name, text in workbench.EXAMPLES[example]().items()}
    assert any("model-labelled" in text for text in report(**files)["answer"]["cautions"])


def test_each_link_names_a_lesson():
    for slug, title in LESSONS.items():
        text = (ROOT / f"docs/lessons/{slug}.md").read_text(encoding="utf-8")
        assert text.splitlines()[0].endswith(f". {title}")
