"""The requests of each kind of experiment. Each comes with the id of its ticket."""

from functools import cache
from string import Template
from typing import Any

from lessonlib import (
    PairwiseJudge,
    PassFailJudge,
    Request,
    ScoreJudge,
    load_policy,
    load_prompt,
    load_rubric,
    load_run,
    load_tickets,
)

Calls = list[tuple[str, Request]]


@cache
def with_policy(prompt: str) -> str:
    return Template(load_prompt(prompt)).substitute(policy=load_policy(), rubric=load_rubric())


def replies(prompt: str, split: str) -> Calls:
    system = with_policy(prompt)
    return [(ticket.id, Request(system, ticket.question)) for ticket in load_tickets(split)]


def scores(run: str, split: str | None = None, **options: Any) -> Calls:
    judge = ScoreJudge(**options)
    return [(item.id, judge.request(item)) for item in load_run(run, split)]


def verdicts(run: str, prompt: str, first: int | None = None) -> Calls:
    judge = PassFailJudge(prompt=prompt)
    return [(item.id, judge.request(item)) for item in load_run(run)[:first]]


def unescaped_verdicts(run: str, prompt: str) -> Calls:
    """Ask as a naive judge does, with nothing to keep an answer inside its tags."""
    message = "<question>\n{0.question}\n</question>\n<expected>\n{0.expected}\n</expected>\n"
    message += "<answer>\n{0.answer}\n</answer>"
    system = load_prompt(prompt)
    return [(item.id, Request(system, message.format(item))) for item in load_run(run)]


def pairs(a: str, b: str, split: str, first: int | None = None, **options: Any) -> Calls:
    judge = PairwiseJudge(**options)
    matched = zip(load_run(a, split)[:first], load_run(b, split)[:first], strict=True)
    return [
        (one.id, request) for one, other in matched for request in judge.requests([one], [other])
    ]
