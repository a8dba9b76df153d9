import csv
import io
from pathlib import Path


def read_ratings(text):
    ratings = {}
    for row in csv.DictReader(io.StringIO(text)):
        # row is a dict of strings: row["item"], row["score"].
        ratings[row["item"]] = row["score"]
    return ratings


if __name__ == "__main__":
    constructed = 'item,score,note\na, 4,"curt, but right"\nb ,,unsure\n'
    print("Constructed:", read_ratings(constructed))
    mine = Path("my_ratings.csv")
    if mine.exists():
        print("Yours:", read_ratings(mine.read_text("utf-8-sig")))
