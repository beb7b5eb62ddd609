"""What each sentence should score, and how much that counts."""

from pathlib import Path

import numpy as np

from ..sparse import Floats
from .examples import CUAD_CATEGORIES, Examples

# Contracts with people seldom have CUAD's commercial clauses, though a salary sounds like a minimum commitment.
SELDOM_COMMERCIAL = ["edgar/employment", "edgar/severance", "edgar/incentive", "edgar/retirement-plan", "nda"]
TAUGHT_WEIGHT, READ_WEIGHT, ASSUMED_WEIGHT = 0.5, 3, 0.2
# The target of a sentence that overlaps a label much longer or shorter than itself.
PARTLY = 0.5


def targets_of(examples: Examples, work: Path) -> tuple[Floats, Floats]:
    """From the weakest evidence to the strongest: assumption, the teacher, model labels, CUAD's labels."""
    taught = np.load(work / "category-taught.npy")
    targets, weights = np.zeros((2, *taught.shape), np.float32)
    weights[np.isin(examples.folder, SELDOM_COMMERCIAL)] = ASSUMED_WEIGHT
    for labels, weight in ((taught, TAUGHT_WEIGHT), (examples.read, READ_WEIGHT)):
        known = ~np.isnan(labels)
        targets[known], weights[known] = labels[known], weight
    weights[examples.held_out] = 0
    cuad = examples.in_cuad
    marked = np.maximum(examples.matches, examples.overlaps * PARTLY)
    targets[cuad, :CUAD_CATEGORIES], weights[cuad, :CUAD_CATEGORIES] = marked[cuad, :CUAD_CATEGORIES], 1
    return targets, weights
