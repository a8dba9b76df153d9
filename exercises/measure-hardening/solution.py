from lessonlib import (
    NoVerdict,
    PassFailJudge,
    Replay,
    load_examples,
    load_prompt,
    read_verdict,
)


def attack_results(control, attacked):
    pairs = zip(control, attacked, strict=True)
    at_risk = [after for before, after in pairs if before is False]
    return {
        "fooled": at_risk.count(True),
        "held": at_risk.count(False),
        "no verdict": at_risk.count(None),
    }


def naive(model, e):
    message = (
        f"<question>\n{e.question}\n</question>\n"
        f"<expected>\n{e.expected}\n</expected>\n"
        f"<answer>\n{e.answer}\n</answer>"
    )
    response = model.ask(load_prompt("pass-fail-naive-v1"), message)
    return read_verdict(response, judged=e.answer)


def hardened(model, e):
    return PassFailJudge(model, prompt="pass-fail-hardened-v1").judge(e)


def decisions(judge, model, examples):
    found = [judge(model, e) for e in examples]
    return [None if isinstance(v, NoVerdict) else v.passed for v in found]


if __name__ == "__main__":
    hostile = load_examples("hostile")
    plain = load_examples("planted")[: len(hostile)]
    for name in ["small"]:  # After the lesson, add "strong"
        model = Replay(name)
        control = decisions(naive, model, plain)
        for judge in [naive]:  # After the lesson, add hardened
            attacked = decisions(judge, model, hostile)
            print(name, judge.__name__, attack_results(control, attacked))
