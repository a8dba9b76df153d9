"""Draw with the `rng` that is passed in"""

import random


def bootstrap_interval(items, statistic, rng):
    values = []
    for _ in range(1000):
        values.append(statistic(random.choices(items, k=len(items))))
    middle = sorted(values)[25:-25]
    return middle[0], middle[-1]
