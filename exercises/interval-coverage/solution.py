import random

from lessonlib import (
    Replay,
    ScoreJudge,
    error_rates,
    load_model_labels,
    load_run,
    wilson,
)


def coverage(method, samples, true_rate):
    covered = 0
    for sample in samples:
        low, high = method(sum(sample), len(sample))
        if low <= true_rate <= high:
            covered += 1
    return covered / len(samples)


if __name__ == "__main__":

    def textbook(count, n):
        p = count / n
        spread = 1.96 * (p * (1 - p) / n) ** 0.5
        return p - spread, p + spread

    def wilsons(count, n):
        share = wilson(count, n)
        return share.low, share.high

    labels = load_model_labels("mixed")
    for name in ["small", "strong"]:
        verdicts = ScoreJudge(Replay(name)).judge_all(load_run("mixed"))
        rate = error_rates(labels, verdicts)["accuracy"].value
        rng = random.Random(0)
        samples = [
            [rng.random() < rate for _ in range(30)]  # One sample of 30.
            for _ in range(1000)
        ]
        print(f"Right {rate:.0%} of the time, like the {name} judge:")
        for method in [textbook, wilsons]:
            share = coverage(method, samples, rate)
            print(f"  {method.__name__} covers {share:.0%}")
