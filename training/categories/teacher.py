"""Spreads the model labels to every sentence that CUAD's labels do not cover, with one logistic model a category."""

import sys
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix, hstack
from sklearn.linear_model import LogisticRegression

from ..sparse import Floats
from .cues import CUES, cues_in
from .examples import CUAD_CATEGORIES, Examples, read_examples

UNCUED_NEGATIVES = 4000
CUAD_WEIGHT = 0.3


def cues_of(examples: Examples, name: str) -> Floats:
    return np.array([cues_in(name, each["words"], each["headings"]) for each in examples.candidates], np.float32)


def with_surroundings(examples: Examples, cues: Floats) -> Floats:
    """A sentence's cues, its neighbours' within the section, and the section's mean."""
    own = np.hstack([cues, cues[:, :1] * cues[:, 1:]])
    places = [
        (contract, each["section"]) for contract, each in zip(examples.contract, examples.candidates, strict=True)
    ]
    opens = np.array([True] + [a != b for a, b in zip(places, places[1:], strict=False)])
    section = np.cumsum(opens) - 1
    mean = np.add.reduceat(cues, np.flatnonzero(opens)) / np.bincount(section)[:, None]
    before = np.roll(cues, 1, axis=0) * ~opens[:, None]
    after = np.roll(cues * ~opens[:, None], -1, axis=0)
    return np.hstack([own, mean[section], before[:, 1:] / 2, after[:, 1:] / 2]).astype(np.float32)


def teach(examples: Examples, name: str, cues: Floats) -> Floats:
    column = examples.names.index(name)
    labels = np.nan_to_num(examples.read[:, column]) > 0
    cued = cues.any(axis=1)
    weights = np.zeros(len(labels))
    weights[np.random.default_rng(0).choice(np.flatnonzero(~cued & ~examples.held_out), UNCUED_NEGATIVES)] = 1
    if column < CUAD_CATEGORIES:
        labels |= examples.overlaps[:, column]
        weights[examples.in_cuad & (cued | labels)] = CUAD_WEIGHT
    weights[~np.isnan(examples.read[:, column])] = 1

    blocks = [examples.words.rows, examples.setting.rows * 0.7, examples.vectors, with_surroundings(examples, cues) / 2]
    rows = np.flatnonzero(weights)
    features = hstack([csr_matrix(block[rows]) for block in blocks], format="csr")
    model = LogisticRegression(C=10, solver="liblinear", dual=True, tol=0.01, max_iter=500, random_state=0)
    model.fit(features, labels[rows], weights[rows])
    parts = np.split(model.coef_[0].astype(np.float32), np.cumsum([block.shape[1] for block in blocks[:-1]]))
    log_odds = sum(block @ part for block, part in zip(blocks, parts, strict=True)) + model.intercept_[0]
    return np.asarray(1 / (1 + np.exp(-log_odds)), np.float32)


def main(work: Path) -> None:
    examples = read_examples(work)
    taught = np.full(examples.read.shape, np.nan, np.float32)
    for name in CUES:
        taught[:, examples.names.index(name)] = teach(examples, name, cues_of(examples, name))
    np.save(work / "category-taught.npy", taught)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
