import re


def has_placeholder(answer):
    return False  # Step 1


def new_numbers(answer, expected):
    return set()  # Step 2


def first_problem(answer, expected):
    return None  # Step 3


if __name__ == "__main__":
    for e in EXAMPLES:
        truth = "right" if e.should_pass else "WRONG"
        problem = first_problem(e.answer, e.expected)
        print(f"{e.id:16}{truth:8}{problem}")
