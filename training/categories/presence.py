"""Fits the linear model that says whether a whole contract has a category, from its sentences' scores."""

import json
import sys
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from ..manifest import update_manifest, weights_path
from .examples import FOLDS, read_lines

HAS = 0.45  # As in corpus/facts/provisionsOf.ts.
# Holds a category's own slope near the shared one.
OWN_SCALE = 0.1


def main(work: Path) -> None:
    examples = read_lines(work / "presence.jsonl")
    vectorizer = DictVectorizer(sparse=False)
    features = vectorizer.fit_transform(dict(each["features"]) for each in examples)
    names = vectorizer.get_feature_names_out()
    scales = [OWN_SCALE if name.endswith(" best") else 1 for name in names]
    labels, filers = [each["has"] for each in examples], [each["filer"] for each in examples]
    model = LogisticRegression(C=0.6, solver="newton-cholesky")
    held_out = cross_val_predict(
        model, features * scales, labels, groups=filers, cv=GroupKFold(FOLDS), method="predict_proba"
    )
    model.fit(features * scales, labels)
    weights = dict(zip([*names, ""], [*model.coef_[0] * scales, model.intercept_[0]], strict=True))
    rounded = {"has": {name: round(weight, 4) for name, weight in weights.items()}}
    weights_path("presence", "weights.json").write_text(json.dumps(rounded), encoding="utf-8")
    update_manifest("presence", crossValidatedF1=round(f1_score(labels, held_out[:, 1] >= HAS), 3))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
