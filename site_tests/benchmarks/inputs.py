"""Made-up files of any size, for the commands to read."""

import json
import random

from site_tests.support.api import completion
from site_tests.support.exports import progress_file
from site_tests.support.simulation import FIVE_POINTS


def rating_sheets(folder, rows):
    rng, files = random.Random(rows), [folder / "a.csv", folder / "b.csv"]
    for file, scores in zip(files, FIVE_POINTS(rng, rows), strict=False):
        notes = ("", "", '"Fine, but long"')
        lines = [f"ticket-{n},{score + 1},{rng.choice(notes)}\n" for n, score in enumerate(scores)]
        rng.shuffle(lines)
        file.write_text("item,score,note\n" + "".join(lines))
    return files


def answers(file, rows):
    reply = "Yes, bikes travel free on every sailing, but please book a space. " * 4
    lines = (f'ticket-{n},May I bring bike {n}?,"{reply}{file.stem}"\n' for n in range(rows))
    file.write_text("item,question,answer\n" + "".join(lines))
    return file


def batch_results(requests, file, replies):
    """Answer each request of an exported batch with one of the replies."""
    rng = random.Random(0)
    with requests.open() as lines, file.open("w") as results:
        for line in lines:
            response = {"body": completion(rng.choice(replies))}
            result = {"custom_id": json.loads(line)["custom_id"], "response": response}
            print(json.dumps(result), file=results)
    return file


def progress_files(folder, course_id, goals, learners):
    """Write an export for each learner, who has a draft of every goal and has passed some."""
    rng = random.Random(learners)
    folder.mkdir()
    for learner in range(learners):
        draft = {"page": "", "savedAt": 1_800_000_000_000, "text": "print(6 * 7)\n" * 50}
        records = [{"id": goal.id, "passed": rng.random() < 0.7, **draft} for goal in goals]
        export = progress_file(*records, course=course_id, exportedAt="2027-01-15T08:00:00.000Z")
        (folder / f"learner-{learner}.json").write_text(export)
    return folder
