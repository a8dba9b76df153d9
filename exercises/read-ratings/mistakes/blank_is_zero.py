"""A blank is no rating."""

import csv
import io


def read_ratings(text):
    ratings = {}
    for row in csv.DictReader(io.StringIO(text)):
        item, score = row["item"].strip(), row["score"].strip()
        if item in ratings:
            raise ValueError(f"{item} is on the sheet twice")
        if score not in ["", "1", "2", "3", "4", "5"]:
            raise ValueError(f"{item} has the score {score!r}")
        ratings[item] = int(score) if score else 0
    return ratings
