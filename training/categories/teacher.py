"""Spreads the model labels to every sentence that CUAD's labels do not cover, with one logistic model a category."""

import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from ..sparse import Floats
from .cues import CUES, cues_in
from .examples import CUAD_CATEGORIES, FOLDS, Examples, read_examples

UNCUED_NEGATIVES = 4000
UNCUED_WEIGHT, CUAD_WEIGHT = 0.3, 0.3


def cues_of(examples: Examples, name: str) -> Floats:
    return np.array([cues_in(name, each["words"], each["headings"]) for each in examples.candidates], np.float32)


def section_openings(examples: Examples) -> NDArray[np.bool_]:
    sections = np.array([each["section"] or 0 for each in examples.candidates])
    return np.asarray((np.diff(sections, prepend=-1) != 0) | (np.diff(examples.contract, prepend=-1) != 0))


def surroundings(opens: NDArray[np.bool_], values: Floats) -> Floats:
    """The mean of the rest of each sentence's section, and its two neighbours within the section."""
    section = np.cumsum(opens) - 1
    others = np.add.reduceat(values, np.flatnonzero(opens))[section] - values
    mean = others / np.maximum(1, np.bincount(section) - 1)[section, None]
    before = np.roll(values, 1, axis=0) * ~opens[:, None]
    after = np.roll(values * ~opens[:, None], -1, axis=0)
    return np.hstack([mean, before, after]).astype(np.float32)


def log_odds_of(examples: Examples, opens: NDArray[np.bool_], column: int, cues: Floats) -> tuple[Floats, Floats]:
    """Every sentence's log odds in one category: with its contract's fold held out, and with nothing held out."""
    labels = examples.read[:, column] == 1
    cued = cues.any(axis=1)
    weights = np.zeros(len(labels))
    weights[np.random.default_rng(0).choice(np.flatnonzero(~cued & ~examples.held_out), UNCUED_NEGATIVES)] = (
        UNCUED_WEIGHT
    )
    if column < CUAD_CATEGORIES:
        labels |= examples.overlaps[:, column]
        weights[examples.in_cuad & (cued | labels)] = CUAD_WEIGHT
    weights[~np.isnan(examples.read[:, column])] = 1

    rules = np.hstack([cues, cues[:, :1] * cues[:, 1:], surroundings(opens, cues) / 2]) / 2
    blocks = [examples.words.rows, examples.setting.rows * 0.7, examples.vectors, rules]
    rows = np.flatnonzero(weights)
    features = hstack([csr_matrix(block[rows]) for block in blocks], format="csr")
    models = [
        LogisticRegression(C=30, solver="liblinear", dual=True, tol=0.1, max_iter=300, random_state=0).fit(
            features[kept], labels[rows[kept]], weights[rows[kept]]
        )
        for kept in (examples.fold[rows] != fold for fold in range(FOLDS + 1))
    ]
    coefficients = np.vstack([model.coef_ for model in models]).T.astype(np.float32)
    parts = np.split(coefficients, np.cumsum([block.shape[1] for block in blocks[:-1]]))
    log_odds = sum(block @ part for block, part in zip(blocks, parts, strict=True))
    log_odds += np.hstack([model.intercept_ for model in models])
    return log_odds[np.arange(len(labels)), examples.fold], log_odds[:, FOLDS]


def teach(examples: Examples, cues: dict[int, Floats]) -> Floats:
    """The probabilities of the given categories, calibrated together on the labelled sentences of real contracts."""
    opens = section_openings(examples)
    held_out, whole = np.stack([log_odds_of(examples, opens, *each) for each in cues.items()], axis=2)
    labels = examples.read[:, list(cues)]
    known = ~np.isnan(labels) & (examples.folder != "written")[:, None]
    platt = LogisticRegression().fit(held_out[known][:, None], labels[known])
    return np.asarray(expit(whole * platt.coef_[0, 0] + platt.intercept_[0]))


def main(work: Path) -> None:
    examples = read_examples(work)
    taught = np.full(examples.read.shape, np.nan, np.float32)
    for names in (examples.names[:CUAD_CATEGORIES], examples.names[CUAD_CATEGORIES:]):
        cues = {examples.names.index(name): cues_of(examples, name) for name in names if name in CUES}
        taught[:, list(cues)] = teach(examples, cues)
    np.save(work / "category-taught.npy", taught)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
