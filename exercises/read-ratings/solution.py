import csv
import io
from pathlib import Path


def read_ratings(text):
    ratings = {}
    for row in csv.DictReader(io.StringIO(text)):
        item, score = row["item"].strip(), row["score"].strip()
        if item in ratings:
            raise ValueError(f"{item} is on the sheet twice")
        if score not in ["", "1", "2", "3", "4", "5"]:
            raise ValueError(f"{item} has the score {score!r}")
        ratings[item] = int(score) if score else None
    return ratings


if __name__ == "__main__":
    constructed = 'item,score,note\na, 4,"curt, but right"\nb ,,unsure\n'
    print("Constructed:", read_ratings(constructed))
    mine = Path("my_ratings.csv")
    if mine.exists():
        print("Yours:", read_ratings(mine.read_text("utf-8-sig")))
