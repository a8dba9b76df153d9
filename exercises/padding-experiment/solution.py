from lessonlib import PairwiseJudge, Replay, load_run


def padding_test(judge, plain, padded):
    counts = {"plain": 0, "padded": 0, "neither": 0, "missing": 0}
    names = {"a": "plain", "b": "padded", "no verdict": "missing"}
    for original, copy in zip(plain, padded):
        outcome = judge.compare(original, copy).outcome
        counts[names.get(outcome, "neither")] += 1
    return counts


if __name__ == "__main__":
    padded = load_run("padded")
    plain = load_run("baseline")[: len(padded)]
    for name in ["strong", "small"]:
        judge = PairwiseJudge(Replay(name))
        print(name, padding_test(judge, plain, padded))
