import json


def ask_judge(model, message):
    return ""  # Step 1


def build_message(example):
    return ""  # Step 2


def parse_verdict(text):
    return False, ""  # Step 3


def report(model, examples):
    return []  # Step 4


def score(model, examples):
    return 0.0  # Step 5


if __name__ == "__main__":
    model = Replay("strong")
    for line in report(model, EXAMPLES[:4]):
        print(line)
    print("Score:", score(model, EXAMPLES[:4]))
