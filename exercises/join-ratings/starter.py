from lessonlib import load_model_labels


def join_ratings(first, second):
    # This pairs the scores by position, and loses items silently.
    pairs = dict(zip(first, zip(first.values(), second.values())))
    return pairs, []


def model_sheet(stage):
    labels = load_model_labels("baseline", "development", stage)
    rows = labels.rows()[30:]  # None of these is in your sample.
    return {row["item"]: row["score"] for row in rows}


if __name__ == "__main__":
    first, second = model_sheet("first"), model_sheet("second")
    del second["d033"]  # Suppose that one row was deleted.
    pairs, left_out = join_ratings(first, second)
    same = sum(a == b for a, b in pairs.values())
    print(f"Same score on {same} of {len(pairs)}. Left out: {left_out}")
