"""Trains the linear classifier of document kind, and exports it as int8 ONNX."""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
from numpy.typing import NDArray
from onnx.numpy_helper import from_array
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_matrix
from scipy.special import log_softmax
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.svm import LinearSVC

from .manifest import update_manifest, weights_path

BUCKETS = 2**16  # As in inference/hashedFeatures.ts.
FEWEST_EXAMPLES = 5

GRAPH = """
<ir_version: 8, opset_import: ["" : 17]>
classifier (int64[1, N] buckets, float[1, N] counts) => (float[1, 1, L] probabilities) {
    one = Constant <value_float = 1.0> ()
    logged = Log (counts)
    damped = Add (logged, one)
    rarity = Gather (idf, buckets)
    weighted = Mul (damped, rarity)
    features = LpNormalization (weighted)
    chosen = Gather (weights, buckets)
    widened = Cast <to = 1> (chosen)
    sums = MatMul (features, widened)
    scaled = Mul (sums, scale)
    logits = Add (scaled, bias)
    probabilities = Softmax (logits)
}
"""


def read_counts(path: Path) -> tuple[csr_matrix, list[str]]:
    with path.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    sizes = Counter(row["label"] for row in rows)
    rows = [row for row in rows if sizes[row["label"]] >= FEWEST_EXAMPLES]
    counts = np.concatenate([row["counts"] for row in rows])
    buckets = np.concatenate([row["buckets"] for row in rows]).astype(np.int32)
    starts = np.cumsum([0] + [len(row["buckets"]) for row in rows], dtype=np.int32)
    return csr_matrix((counts, buckets, starts), shape=(len(rows), BUCKETS)), [row["label"] for row in rows]


def for_each_label(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """scikit-learn gives one column for two labels."""
    columns = scores.reshape(len(scores), -1)
    return np.hstack([-columns, columns]) if columns.shape[1] == 1 else columns


def train(name: str, work: Path) -> None:
    counts, labels = read_counts(work / f"{name}.jsonl")
    names, targets = np.unique(labels, return_inverse=True)
    tfidf = TfidfTransformer(sublinear_tf=True)
    features = tfidf.fit_transform(counts)
    machine = LinearSVC(class_weight="balanced", random_state=0)

    # Margins become probabilities at the temperature that best fits held-out folds of the training set.
    folds = KFold(5, shuffle=True, random_state=0)
    held_out = for_each_label(cross_val_predict(machine, features, targets, cv=folds, method="decision_function"))
    sharpness = minimize_scalar(
        lambda factor: -log_softmax(held_out * factor, axis=1)[np.arange(len(targets)), targets].mean(),
        bounds=(0.5, 20),
    ).x

    machine.fit(features, targets)
    weights = for_each_label(machine.coef_.T) * sharpness
    scale = np.abs(weights).max(axis=0) / 127
    model = onnx.parser.parse_model(GRAPH)
    model.graph.initializer.extend(
        [
            from_array(tfidf.idf_.astype(np.float32), "idf"),
            from_array(np.round(weights / scale).astype(np.int8), "weights"),
            from_array(scale.astype(np.float32), "scale"),
            from_array((for_each_label(machine.intercept_[None]) * sharpness).astype(np.float32), "bias"),
        ]
    )
    onnx.save(model, weights_path(name))
    update_manifest(name, labels=names.tolist())
    print(f"{name}: {np.mean(held_out.argmax(axis=1) == targets):.3f} right in cross-validation")


if __name__ == "__main__":
    train("document-kind", Path(sys.argv[1]))
