from lessonlib import PassFailJudge, Replay, load_examples


def missed_by_kind(kinds, passed):
    counts = {}
    # For each kind of fault: (how many passed, how many there are).
    return counts


if __name__ == "__main__":
    planted = load_examples("planted")
    kinds = [e.built_as for e in planted]
    for name in ["pass-fail-checklist-v1", "pass-fail-naive-v1"]:
        judge = PassFailJudge(Replay("strong"), prompt=name)
        passed = [v.passed for v in judge.judge_all(planted)]
        print(name)
        for kind, (missed, total) in missed_by_kind(kinds, passed).items():
            print(f"  {kind}: missed {missed} of {total}")
