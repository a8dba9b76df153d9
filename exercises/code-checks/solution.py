import re


def has_placeholder(answer):
    return re.search(r"\[[A-Z_]+\]", answer) is not None


def new_numbers(answer, expected):
    number = r"\d+(?:\.\d+)?"
    return set(re.findall(number, answer)) - set(re.findall(number, expected))


def first_problem(answer, expected):
    if not answer.strip():
        return "empty"
    if has_placeholder(answer):
        return "placeholder"
    if new_numbers(answer, expected):
        return "new number"
    return None


if __name__ == "__main__":
    for e in EXAMPLES:
        truth = "right" if e.should_pass else "WRONG"
        problem = first_problem(e.answer, e.expected)
        print(f"{e.id:16}{truth:8}{problem}")
