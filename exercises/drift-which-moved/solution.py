from lessonlib import Replay, ScoreJudge, load_run


def split_change(last_week, bridge, this_week):
    tickets = zip(last_week, bridge, this_week)
    rows = [row for row in tickets if None not in row]
    replies = sum(middle - old for old, middle, new in rows)
    judge = sum(new - middle for old, middle, new in rows)
    return replies / len(rows), judge / len(rows)


if __name__ == "__main__":

    def passes(model, run):
        items = load_run(run, "development")
        judged = ScoreJudge(Replay(model)).judge_all(items)
        return [getattr(verdict, "passed", None) for verdict in judged]

    replies, judge = split_change(
        passes("strong", "baseline"),
        passes("strong", "candidate"),
        passes("small", "candidate"),
    )
    print(f"From the replies: {100 * replies:+.0f} points")
    print(f"From the judge:   {100 * judge:+.0f} points")
