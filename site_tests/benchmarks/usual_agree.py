"""The point estimates of `agree`, as one would write them with pandas and scikit-learn."""

import sys

import pandas as pd
from sklearn.metrics import cohen_kappa_score, confusion_matrix

both = pd.read_csv(sys.argv[1]).merge(pd.read_csv(sys.argv[2]), on="item", validate="1:1")
both = both.dropna(subset=["score_x", "score_y"])
a, b = both.score_x, both.score_y
gap = (a - b).abs()
print(len(both), (gap == 0).mean(), (gap <= 1).mean(), cohen_kappa_score(a, b))
print(cohen_kappa_score(a, b, weights="quadratic"), cohen_kappa_score(a >= 3, b >= 3))
print(confusion_matrix(a, b), confusion_matrix(a >= 3, b >= 3), both.loc[gap.nlargest(10).index])
