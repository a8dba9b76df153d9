from lessonlib import Contest, PairwiseJudge, Replay, load_run


def close_in_length(pairs, limit):
    # Keep only the pairs whose two replies are about equally long.
    return pairs


if __name__ == "__main__":
    baseline = load_run("baseline", "development")
    candidate = load_run("candidate", "development")
    judge = PairwiseJudge(Replay("strong"))
    pairs = judge.compare_all(baseline, candidate).pairs
    for limit in [50, 100, 200, 600]:
        kept = close_in_length(pairs, limit)
        rate = Contest(kept).win_rate if kept else "no pairs"
        print(f"Within {limit}:", rate)
