"""Trains the type classifier: one linear model of a contract's name, one of its text, and the weight of each."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np
import onnx
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, hstack
from scipy.special import log_softmax, softmax
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from ..manifest import update_manifest, weights_path
from ..sparse import Bags, Floats, graph_with_bags

FOLDS = 10
MIN_CONFIDENCE = 0.5
OTHER = "other"
# Other kinds are scarce in the examples, and not among users' contracts.
SET_SHARES = {"CUAD": 0.4, "EDGAR": 0.25, "NDA": 0.05, "written": 0.1, OTHER: 0.2}
UNTITLED_SHARE = 0.05

SIGNATURE = "type (int64[1, N] name, int64[1, B] body, int8[1, 384] vector) => (float[1, 1, L] probabilities)"
BODY = """
    wide = Cast <to = 1> (vector)
    unit = LpNormalization (wide)
    meaning = MatMul (unit, vector_weights)
    logits = Sum (name_sum, body_sum, meaning, bias)
    probabilities = Softmax (logits)
"""


@dataclass
class Margins:
    """A margin for each type against the rest. A type with no example is given -1, the margin of a negative."""

    weights: Floats
    bias: Floats

    def __call__(self, features: csr_matrix) -> Floats:
        return np.asarray(features @ self.weights + self.bias)


def fit(features: csr_matrix, targets: NDArray[np.int64], weights: Floats, labels: int, cost: float) -> Margins:
    machine = LinearSVC(C=cost, dual=True, tol=0.01, random_state=0).fit(features, targets, weights)
    margins = Margins(np.zeros((features.shape[1], labels), np.float32), np.full(labels, -1, np.float32))
    margins.weights[:, machine.classes_], margins.bias[machine.classes_] = machine.coef_.T, machine.intercept_
    return margins


def mixing(parameters: Floats, labels: int) -> tuple[Floats, Floats, Floats]:
    """The factors of the name's and the text's margins, and a bias. The last label, for other kinds, has its own."""
    name, body, other_name, other_body, other_bias = parameters
    last = np.arange(labels) == labels - 1
    return np.where(last, other_name, name), np.where(last, other_body, body), last * other_bias


def main(work: Path) -> None:
    with (work / "contract-type.jsonl").open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    labels = [*sorted({row["type"] for row in rows} - {OTHER}), OTHER]
    targets = np.array([labels.index(row["type"]) for row in rows])
    sets = np.array([OTHER if row["type"] == OTHER else row["set"] for row in rows])
    folds = np.array([crc32(row["group"].encode()) % FOLDS for row in rows])
    name, body = Bags.of([row["name"] for row in rows], 1), Bags.of([row["body"] for row in rows], 4)
    names = hstack([name.rows, csr_matrix(normalize([row["vector"] for row in rows]))], format="csr")
    balance = (np.bincount(targets)[targets] / 20).astype(np.float32) ** -0.5
    named = np.array([len(row["name"]) > 0 for row in rows])

    def fit_both(kept: NDArray[np.bool_]) -> tuple[Margins, Margins]:
        return (
            fit(names[kept & named], targets[kept & named], balance[kept & named], len(labels), cost=1),
            fit(body.rows[kept], targets[kept], balance[kept], len(labels), cost=3),
        )

    by_name, by_body, nameless = np.zeros((3, len(rows), len(labels)))
    for fold in range(FOLDS):
        out = folds == fold
        of_name, of_body = fit_both(~out)
        by_name[out], by_body[out], nameless[out] = of_name(names[out]), of_body(body.rows[out]), of_name.bias

    def logits(parameters: Floats, name_margins: Floats) -> Floats:
        name_factor, body_factor, bias = mixing(parameters, len(labels))
        return np.asarray(name_margins * name_factor + by_body * body_factor + bias)

    shares = np.array([SET_SHARES[each] / np.sum(sets == each) for each in sets])

    def loss(parameters: Floats) -> float:
        return -sum(
            share * shares @ log_softmax(logits(parameters, margins), axis=1)[np.arange(len(rows)), targets]
            for share, margins in ((1, by_name), (UNTITLED_SHARE, nameless))
        )

    parameters = minimize(loss, [3, 3, 3, 3, 0]).x
    probabilities = softmax(logits(parameters, by_name), axis=1)
    found = np.where(probabilities.max(axis=1) >= MIN_CONFIDENCE, probabilities.argmax(axis=1), len(labels) - 1)
    for each in SET_SHARES:
        own = found[sets == each]
        right, unknown = np.mean(own == targets[sets == each]), np.mean(own == len(labels) - 1)
        print(f"{each}: of {len(own)} in cross-validation, {right:.3f} right and {unknown:.3f} unknown")

    of_name, of_body = fit_both(np.ones(len(rows), bool))
    name_factor, body_factor, bias = mixing(parameters, len(labels))
    word_weights, vector_weights = np.split(of_name.weights * name_factor, [len(name.hashes)])
    tables = {"name": (name, word_weights), "body": (body, of_body.weights * body_factor)}
    weights = {"vector_weights": vector_weights, "bias": of_name.bias * name_factor + of_body.bias * body_factor + bias}
    onnx.save(graph_with_bags(SIGNATURE, BODY, tables, weights), weights_path("contract-type"))
    update_manifest("contract-type", minConfidence=MIN_CONFIDENCE, labels=labels[:-1])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
