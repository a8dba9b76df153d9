import random

from lessonlib import (
    Replay,
    Score,
    ScoreJudge,
    cohen_kappa,
    load_model_labels,
    load_run,
)


def bootstrap_interval(items, statistic, rng):
    values = []
    for _ in range(1000):
        values.append(statistic(rng.choices(items, k=len(items))))
    middle = sorted(values)[25:-25]
    return middle[0], middle[-1]


if __name__ == "__main__":

    def kappa(pairs):
        # No draws: the interval is yours to find.
        return cohen_kappa(*zip(*pairs), draws=0).value

    for run in ["sample", "mixed"]:
        labels = load_model_labels(run)
        verdicts = ScoreJudge(Replay("small")).judge_all(load_run(run))
        pairs = [
            (label.passed, v.passed)
            for label, v in zip(labels, verdicts, strict=True)
            if isinstance(v, Score)  # Leave out a non-verdict.
        ]
        low, high = bootstrap_interval(pairs, kappa, random.Random(0))
        print(f"{run}: the small judge's kappa is {kappa(pairs):.2f}")
        print(f"  interval {low:.2f} to {high:.2f}, n = {len(pairs)}")
