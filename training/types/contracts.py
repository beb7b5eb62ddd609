"""The exported contracts, and the two linear models that are fitted to them."""

import json
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from ..sparse import Bags, Floats

FOLDS = 10
OTHER = "other"
NAME_COST, BODY_COST = 1, 3


@dataclass
class Margins:
    """A margin for each type against the rest. A type with no example is given -1, the margin of a negative."""

    weights: Floats
    bias: Floats

    def __call__(self, features: csr_matrix) -> Floats:
        return np.asarray(features @ self.weights + self.bias)


class Contracts:
    def __init__(self, path: Path) -> None:
        with path.open(encoding="utf-8") as lines:
            rows = [json.loads(line) for line in lines]
        self.labels = [*sorted({row["type"] for row in rows} - {OTHER}), OTHER]
        self.targets = np.array([self.labels.index(row["type"]) for row in rows])
        self.sets = np.array([OTHER if row["type"] == OTHER else row["set"] for row in rows])
        self.folds = np.array([crc32(row["group"].encode()) % FOLDS for row in rows])
        self.name, self.body = Bags.of([row["name"] for row in rows], 1), Bags.of([row["body"] for row in rows], 4)
        self.names = hstack([self.name.rows, csr_matrix(normalize([row["vector"] for row in rows]))], format="csr")
        self.named = np.array([len(row["name"]) > 0 for row in rows])

    def fit(self, kept: NDArray[np.bool_]) -> tuple[Margins, Margins]:
        """A model of the name, and one of the text."""
        return self._fit(self.names, kept & self.named, NAME_COST), self._fit(self.body.rows, kept, BODY_COST)

    def _fit(self, features: csr_matrix, kept: NDArray[np.bool_], cost: float) -> Margins:
        balance = (np.bincount(self.targets)[self.targets] / 20) ** -0.5
        machine = LinearSVC(C=cost, dual=True, tol=0.01, random_state=0)
        machine.fit(features[kept], self.targets[kept], balance[kept])
        labels = len(self.labels)
        margins = Margins(np.zeros((features.shape[1], labels), np.float32), np.full(labels, -1, np.float32))
        margins.weights[:, machine.classes_], margins.bias[machine.classes_] = machine.coef_.T, machine.intercept_
        return margins

    def margins(self, folds: NDArray[np.int64]) -> Floats:
        """Each contract's margins by name and by text, while its fold is held out."""
        margins = np.zeros((len(folds), len(self.labels), 2), np.float32)
        for fold in range(FOLDS):
            out = folds == fold
            name, body = self.fit(~out)
            margins[out] = np.stack([name(self.names[out]), body(self.body.rows[out])], axis=2)
        return margins
