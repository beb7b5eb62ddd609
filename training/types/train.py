"""Trains the type classifier: turns the margins of a contract's name and text into probabilities, and exports it."""

import sys
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from ..manifest import update_manifest, weights_path
from ..sparse import Floats, graph_with_bags
from .contracts import FOLDS, OTHER, Contracts

MIN_CONFIDENCE = 0.5
UNSEEN = "CUAD, its type held out"
# The mix of contracts for which the confidence is calibrated.
SHARES = {"CUAD": 0.35, "EDGAR": 0.45, "NDA": 0.07, "written": 0.04, "amendment": 0.02, OTHER: 0.05, UNSEEN: 0.02}

SIGNATURE = "type (int64[1, N] name, int64[1, B] body, int8[1, 384] vector) => (float[1, 1, L] probabilities)"
BODY = """
    wide = Cast <to = 1> (vector)
    unit = LpNormalization (wide)
    meaning = MatMul (unit, vector_weights)
    by_name = Sum (name_sum, meaning, name_bias)
    by_body = Add (body_sum, body_bias)
    stacked = Concat <axis = 0> (by_name, by_body)
    margins = Transpose <perm = [1, 0, 2]> (stacked)
    length = ReduceL2 <keepdims = 0> (wide)
    named = Cast <to = 9> (length)
    factors = Where (named, named_factors, nameless_factors)
    bias = Where (named, named_bias, nameless_bias)
    mixed = MatMul (factors, margins)
    logits = Add (mixed, bias)
    probabilities = Softmax (logits)
"""

Cases = dict[str, tuple[Floats, NDArray[np.int64]]]


def fit_mixing(cases: Cases) -> tuple[Floats, Floats]:
    """A factor for each of the two margins, and a bias that only other kinds have."""
    labels = cases[OTHER][0].shape[1]
    other = np.arange(labels) == labels - 1

    def log_probabilities(parameters: Floats, margins: Floats) -> Floats:
        return np.asarray(log_softmax(margins @ parameters[:2] + other * parameters[2], axis=1))

    def loss(parameters: Floats) -> float:
        return -sum(
            SHARES[name] * float(np.take_along_axis(log_probabilities(parameters, margins), targets[:, None], 1).mean())
            for name, (margins, targets) in cases.items()
        )

    parameters = minimize(loss, np.zeros(3)).x
    for name, (margins, targets) in cases.items():
        probabilities = np.exp(log_probabilities(parameters, margins))
        best, confidence = probabilities.argmax(axis=1), probabilities.max(axis=1)
        given = (confidence >= MIN_CONFIDENCE) & ~other[best]
        print(
            f"  {name}: of {len(best)}, {np.mean(given & (best == targets)):.3f} right, {np.mean(~given):.3f} unknown;"
            f" mean confidence {np.mean(confidence):.3f} in a best guess that is {np.mean(best == targets):.3f} right"
        )
    return parameters[None, :2], other * parameters[2]


def cases_of(contracts: Contracts) -> Cases:
    """Cross-validated margins. Real contracts of an unknown kind are had by holding out whole types."""
    other = len(contracts.labels) - 1
    margins = contracts.margins(contracts.folds)
    unseen = contracts.margins(np.where(contracts.targets == other, -1, contracts.targets % FOLDS))
    sets = {name: contracts.sets == name for name in SHARES if name != UNSEEN}
    cases = {name: (margins[own], contracts.targets[own]) for name, own in sets.items()}
    return cases | {UNSEEN: (unseen[sets["CUAD"]], np.full(sets["CUAD"].sum(), other))}


def main(work: Path) -> None:
    contracts = Contracts(work / "contract-type.jsonl")
    cases = cases_of(contracts)
    weights = {}
    for which, shown in (("named", [1, 1]), ("nameless", [0, 1])):
        print(f"Cross-validation, {which}:")
        weights[f"{which}_factors"], weights[f"{which}_bias"] = fit_mixing(
            {name: (margins * np.array(shown), targets) for name, (margins, targets) in cases.items()}
        )
    name, body = contracts.fit(np.ones(len(contracts.targets), bool))
    word_weights, vector_weights = np.split(name.weights, [len(contracts.name.hashes)])
    tables = {"name": (contracts.name, word_weights), "body": (contracts.body, body.weights)}
    weights |= {"vector_weights": vector_weights, "name_bias": name.bias, "body_bias": body.bias}
    onnx.save(graph_with_bags(SIGNATURE, BODY, tables, weights), weights_path("contract-type"))
    update_manifest("contract-type", minConfidence=MIN_CONFIDENCE, labels=contracts.labels[:-1])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
