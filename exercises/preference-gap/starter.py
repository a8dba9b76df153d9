from lessonlib import Replay, ScoreJudge, load_run


def lead(tickets):
    # Each ticket is (score for Claude's reply, score for SmolLM's).
    return 0.0


def preference_gap(by_claude, by_smol):
    return 0.0


if __name__ == "__main__":
    runs = [load_run(run)[:50] for run in ["frontier", "baseline"]]
    by = {}
    for name in ["strong", "small"]:
        judge = ScoreJudge(Replay(name))
        claude, smol = (judge.judge_all(run) for run in runs)
        by[name] = [(c.score, s.score) for c, s in zip(claude, smol)]
        print(f"Lead with the {name} judge: {lead(by[name]):.2f}")
    print(f"Gap: {preference_gap(by['strong'], by['small']):.2f}")
