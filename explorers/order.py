"""One square for each ticket, grouped by what the two orders said."""

from explorers.rendering import JUDGES, Content, render
from lessonlib import Estimates, PairwiseJudge, Replay, load_run

OUTCOMES = {
    "b": "Candidate wins in both orders",
    "a": "Baseline wins in both orders",
    "tie": "A tie in both orders",
    "flip to first": "Flip: the first reply wins each time",
    "flip to second": "Flip: the second reply wins each time",
    "flip with tie": "A tie in one order only",
    "no verdict": "No verdict in one order or both",
}


def order_views() -> Content:
    baseline, candidate = (load_run(run, "development") for run in ("baseline", "candidate"))
    views, details = [], {}
    for judge in JUDGES:
        contest = PairwiseJudge(Replay(judge)).compare_all(baseline, candidate)
        rates = Estimates([contest.win_rate.named("candidate's win rate"), contest.consistency])
        views.append(render("order", judge=judge, contest=contest, outcomes=OUTCOMES, rates=rates))
        for pair, a, b in zip(contest.pairs, baseline, candidate, strict=True):
            details[f"{judge}-{pair.id}"] = render("pair", pair=pair, a=a, b=b)
    return {"controls": [{"label": "Judge", "options": JUDGES}], "views": views, "details": details}
