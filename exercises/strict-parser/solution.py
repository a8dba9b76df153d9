import json

from lessonlib import Replay, ScoreJudge, load_run


def find_object(text):
    start, end = text.find("{"), text.rfind("}")
    if start == -1 or end < start:
        return None
    try:
        return json.loads(text[start : end + 1])
    except ValueError:
        return None


def parse_score(text):
    fields = find_object(text) or {}
    score, critical = fields.get("score"), fields.get("critical")
    if type(score) is not int or not 1 <= score <= 5:
        return None
    if type(critical) is not bool:
        return None
    return score, critical


if __name__ == "__main__":
    for name in ["strong", "small", "older"]:
        judge = ScoreJudge(Replay(name))
        requests = [judge.request(reply) for reply in load_run("anchor")]
        texts = [judge.model.ask(*request).text for request in requests]
        read = sum(parse_score(text) is not None for text in texts)
        print(f"{name}: read {read} of {len(texts)}")
