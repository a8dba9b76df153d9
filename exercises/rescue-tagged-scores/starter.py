import re

from lessonlib import NoVerdict, Replay, ScoreJudge, load_run


def parse_tagged(text):
    scores = re.findall(r"<score>(.*?)</score>", text)
    # Find the critical flag too. Check both before you return them.
    return scores or None


if __name__ == "__main__":
    for score in ScoreJudge(Replay("older")).judge_all(load_run("anchor")):
        if isinstance(score, NoVerdict):
            print(parse_tagged(score.text))
