"""drop 2.5% of them from each end"""


def bootstrap_interval(items, statistic, rng):
    values = []
    for _ in range(1000):
        values.append(statistic(rng.choices(items, k=len(items))))
    middle = sorted(values)[50:-50]
    return middle[0], middle[-1]
