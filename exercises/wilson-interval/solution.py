from lessonlib import Replay, ScoreJudge, load_model_labels, load_run

Z = 1.96


def wilson_interval(count, n):
    p = count / n
    centre = (count + Z**2 / 2) / (n + Z**2)
    spread = Z * (n * p * (1 - p) + Z**2 / 4) ** 0.5 / (n + Z**2)
    return centre - spread, centre + spread


if __name__ == "__main__":
    for run in ["sample", "mixed"]:
        labels = load_model_labels(run)
        verdicts = ScoreJudge(Replay("strong")).judge_all(load_run(run))
        pairs = zip(labels, verdicts, strict=True)
        caught = [not v.passed for label, v in pairs if not label.passed]
        count, n = sum(caught), len(caught)
        low, high = wilson_interval(count, n)
        print(f"{run}: the strong judge failed {count} of {n} bad replies")
        print(f"  TNR {count / n:.0%}, interval {low:.0%} to {high:.0%}")
