"""A linear-chain conditional random field over sparse features, fitted by L-BFGS."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

Item = tuple[str, list[str]]
PIECE = 40
FEWEST_DOCUMENTS = 2
STEPS = 150


@dataclass
class Chain:
    labels: list[str]
    features: list[str]
    weights: NDArray[np.float64]
    transitions: NDArray[np.float64]


def pieces_of(document: list[Item | None]) -> list[list[Item]]:
    """Runs of labelled items, cut short so that they make one dense batch."""
    pieces: list[list[Item]] = [[]]
    for item in document:
        if item is None or len(pieces[-1]) == PIECE:
            pieces.append([])
        if item is not None:
            pieces[-1].append(item)
    return [piece for piece in pieces if piece]


def negative_likelihood(
    scores: torch.Tensor, transitions: torch.Tensor, targets: torch.Tensor, present: torch.Tensor
) -> torch.Tensor:
    chosen = (scores.gather(2, targets[..., None])[..., 0] * present).sum()
    moved = (transitions[targets[:, :-1], targets[:, 1:]] * present[:, 1:]).sum()
    reach = scores[:, 0]
    for step in range(1, scores.shape[1]):
        top = reach.amax(1, keepdim=True).detach()
        onward = ((reach - top).exp() @ transitions.exp()).log() + top + scores[:, step]
        reach = torch.where(present[:, step, None], onward, reach)
    return reach.logsumexp(1).sum() - chosen - moved


def fit(
    documents: list[list[Item | None]], labels: list[str], priors: dict[tuple[str, str], float], penalty: float
) -> Chain:
    """Each weight is drawn towards its prior, or zero. A negative prior stays as it is."""
    spread = Counter(name for document in documents for name in {f for item in document if item for f in item[1]})
    features = sorted({name for name, count in spread.items() if count >= FEWEST_DOCUMENTS} | {f for f, _ in priors})
    column = {name: i for i, name in enumerate(features)}
    pieces = [piece for document in documents for piece in pieces_of(document)]
    items = [item for piece in pieces for item in piece]
    rows = [[column[name] for name in names if name in column] for _, names in items]
    ends = np.cumsum([0] + [len(row) for row in rows])
    design = csr_matrix((np.ones(ends[-1]), np.concatenate(rows), ends), shape=(len(rows), len(features)))
    wanted = np.array([labels.index(label) for label, _ in items])

    present = torch.arange(PIECE) < torch.tensor([len(piece) for piece in pieces])[:, None]
    targets = torch.zeros(present.shape, dtype=torch.long).masked_scatter(present, torch.from_numpy(wanted))
    centre = np.zeros((len(features), len(labels)))
    for (name, label), weight in priors.items():
        centre[column[name], labels.index(label)] = weight
    common = np.array([spread[name] > len(documents) / 2 for name in features])
    # A feature that few documents have weighs only on the labels that it was seen with.
    free = (design.T @ np.eye(len(labels))[wanted] > 0) | common[:, None]
    free &= centre >= 0
    count = int(free.sum())

    def chain_of(values: NDArray[np.float64]) -> Chain:
        weights = centre.copy()
        weights[free] += values[:count]
        return Chain(labels, features, weights, values[count:].reshape(len(labels), -1))

    def objective(values: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        chain = chain_of(values)
        flat = torch.tensor(design @ chain.weights, requires_grad=True)
        transitions = torch.tensor(chain.transitions, requires_grad=True)
        scores = flat.new_zeros(*present.shape, len(labels)).masked_scatter(present[..., None], flat)
        loss = negative_likelihood(scores, transitions, targets, present)
        by_score, by_move = torch.autograd.grad(loss, [flat, transitions])
        slope = np.concatenate([(design.T @ by_score.numpy())[free], by_move.numpy().ravel()])
        return loss.item() + penalty * float(values @ values) / 2, slope + penalty * values

    start = np.zeros(count + len(labels) ** 2)
    return chain_of(minimize(objective, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS}).x)
