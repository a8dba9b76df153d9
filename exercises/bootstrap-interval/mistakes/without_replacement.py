"""Draw with replacement"""


def bootstrap_interval(items, statistic, rng):
    values = []
    for _ in range(1000):
        values.append(statistic(rng.sample(items, k=len(items))))
    middle = sorted(values)[25:-25]
    return middle[0], middle[-1]
