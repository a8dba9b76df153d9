import re

from lessonlib import NoVerdict, Replay, ScoreJudge, load_run


def parse_tagged(text):
    scores = re.findall(r"<score>(.*?)</score>", text)
    flags = re.findall(r"<critical>(.*?)</critical>", text)
    if len(scores) != 1 or len(flags) != 1:
        return None
    if scores[0] not in list("12345") or flags[0] not in ["true", "false"]:
        return None
    return int(scores[0]), flags[0] == "true"


if __name__ == "__main__":
    for score in ScoreJudge(Replay("older")).judge_all(load_run("anchor")):
        if isinstance(score, NoVerdict):
            print(parse_tagged(score.text))
