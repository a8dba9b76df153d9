"""Write this one yourself"""

from lessonlib import disagreements


def confident_mistakes(ids, verdicts, good):
    found = disagreements(verdicts, good, ids, [v.confidence for v in verdicts])
    return [row["item"] for row in found.rows()]
