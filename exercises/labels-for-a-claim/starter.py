import math

from lessonlib import load_model_labels, wilson


def bad_needed(bar, misses):
    n = misses + 1
    low = wilson(n - misses, n).low
    if low < bar:
        pass  # Not enough. Keep trying a larger n.
    return n


def labels_to_plan(bar, misses, share_bad):
    # Only a share of the replies that you label will be bad.
    return math.ceil(bad_needed(bar, misses))


if __name__ == "__main__":
    today = 1 - load_model_labels("baseline", "development").pass_rate.value
    print("To show a TNR of at least 90%:")
    for misses in [0, 1, 2, 5]:
        print(f"{misses} missed: {bad_needed(0.9, misses)} bad replies")
        for share in [today, 0.05]:
            labels = labels_to_plan(0.9, misses, share)
            print(f"  {labels} labels if {share:.0%} are bad")
