"""Fits the linear models that say what a sentence states of a contract's term, renewal, notice and liability."""

import json
import sys
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support

from ..manifest import update_manifest, weights_path

FOLDS = 5
KEPT = 800
STRENGTH = 12
POSITIVE_WEIGHT, UNREAD_WEIGHT = 2.5, 0.2


def fit(features: csr_matrix, labels: NDArray[np.bool_], read: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Weights, with the bias last. An unread sentence counts as a weak "no", unless the read ones make it likely."""

    def fitted(columns: csr_matrix, weights: NDArray[np.float64]) -> LogisticRegression:
        model = LogisticRegression(C=STRENGTH, solver="liblinear", intercept_scaling=5, random_state=0)
        return model.fit(columns[weights > 0], labels[weights > 0], weights[weights > 0])

    weights = np.where(labels, POSITIVE_WEIGHT, read)
    weights[~read & (fitted(features, weights).decision_function(features) < 0)] = UNREAD_WEIGHT
    kept = np.argsort(-np.abs(fitted(features, weights).coef_[0]))[:KEPT]
    model = fitted(features[:, kept], weights)
    all_weights = np.zeros(features.shape[1] + 1)
    all_weights[kept], all_weights[-1] = model.coef_[0], model.intercept_[0]
    return all_weights


def main(work: Path) -> None:
    with (work / "limits.jsonl").open(encoding="utf-8") as lines:
        examples = [json.loads(line) for line in lines]
    read = np.array(["labels" in each for each in examples])
    vectorizer = DictVectorizer().fit(dict(each["features"]) for each in examples if "labels" in each)
    features = vectorizer.transform(dict(each["features"]) for each in examples)
    common = features[read].getnnz(axis=0) >= 3
    features, names = features[:, common], [*vectorizer.get_feature_names_out()[common], ""]
    fold = np.array([crc32(each["group"].encode()) % FOLDS for each in examples])
    gated = np.array([each["gated"] for each in examples])

    models, scores = {}, {}
    for label in sorted({label for each in examples for label in each.get("labels", [])}):
        labels = np.array([label in each.get("labels", []) for each in examples])
        found = np.zeros_like(labels)
        for out in (fold == each for each in range(FOLDS)):
            weights = fit(features[~out], labels[~out], read[~out])
            found[out] = features[out] @ weights[:-1] + weights[-1] > 0
        precision, recall, _, _ = precision_recall_fscore_support(labels[read], (found & gated)[read], average="binary")
        scores[label] = {"sentences": int(labels.sum()), "precision": round(precision, 2), "recall": round(recall, 2)}
        weights = fit(features, labels, read).round(2)
        models[label] = {name: weight for name, weight in zip(names, weights.tolist(), strict=True) if weight}
    weights_path("limits", "weights.json").write_text(json.dumps(models, separators=(",", ":")), encoding="utf-8")
    update_manifest("limits", labels=list(models), scores=scores)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
