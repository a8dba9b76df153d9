"""is not a score from 1 to 5"""

import csv
import io


def read_ratings(text):
    ratings = {}
    for row in csv.DictReader(io.StringIO(text)):
        item, score = row["item"].strip(), row["score"].strip()
        if item in ratings:
            raise ValueError(f"{item} is on the sheet twice")
        if score and not score.isdigit():
            raise ValueError(f"{item} has the score {score!r}")
        ratings[item] = int(score) if score else None
    return ratings
