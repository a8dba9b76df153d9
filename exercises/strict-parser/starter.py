import json

from lessonlib import Replay, ScoreJudge, load_run


def find_object(text):
    try:
        return json.loads(text)  # Step 1
    except ValueError:
        return None


def parse_score(text):
    return None  # Step 2


if __name__ == "__main__":
    for name in ["strong", "small", "older"]:
        judge = ScoreJudge(Replay(name))
        requests = [judge.request(reply) for reply in load_run("anchor")]
        texts = [judge.model.ask(*request).text for request in requests]
        read = sum(parse_score(text) is not None for text in texts)
        print(f"{name}: read {read} of {len(texts)}")
