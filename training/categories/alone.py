"""Trains the network that scores a sentence alone, and scores each contract with a copy that never saw it."""

import sys
from pathlib import Path

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from torch import Tensor, nn

from ..manifest import update_manifest, weights_path
from ..sparse import Floats, graph_with_bags
from .examples import FOLDS, Examples, read_examples
from .targets import targets_of

HIDDEN = 128
EPOCHS = 14
BATCH = 256
WORD_DROPOUT, DROPOUT = 0.5, 0.5
SETTING_SCALE, VECTOR_SCALE = 0.35, 1.5
TABLE_RATE, DENSE_RATE = 0.15, 0.01
# The share of the sentences with no category that each epoch sees. The second network undoes the bias.
PLAIN_SHARE = 0.5

SIGNATURE = "alone (int64[1, W] words, int64[1, S] setting, int8[1, 384] vector) => (float[1, 1, C] log_odds)"
BODY = """
    wide = Cast <to = 1> (vector)
    unit = LpNormalization (wide)
    meaning = MatMul (unit, vector_weights)
    sums = Sum (words_sum, setting_sum, meaning, vector_bias)
    floored = Max (sums, floors)
    product = MatMul (floored, out_weights)
    log_odds = Add (product, out_bias)
"""


class Alone(nn.Module):
    """One hidden layer beside a linear model. The table holds both sets of weights for each word feature."""

    def __init__(self, features: int, dimensions: int, categories: int) -> None:
        super().__init__()
        self.table = torch.randn(features, HIDDEN + categories) * 0.01
        self.vector = nn.Linear(dimensions, HIDDEN + categories)
        self.out = nn.Linear(HIDDEN, categories)
        nn.init.constant_(self.out.bias, -5)

    def forward(self, sums: Tensor, vectors: Tensor) -> Tensor:
        both = sums + self.vector(vectors * VECTOR_SCALE)
        hidden = nn.functional.dropout(both[:, :HIDDEN].relu(), DROPOUT, self.training)
        return torch.add(self.out(hidden), both[:, HIDDEN:])

    def sums(self, features: csr_matrix) -> Tensor:
        return torch.from_numpy(features @ self.table.numpy())

    def step_table(self, features: csr_matrix, gradient: Tensor, squares: Tensor, rate: float) -> None:
        """Adagrad on the rows in use, with one accumulator a row."""
        used, columns = np.unique(features.indices, return_inverse=True)
        rows = torch.from_numpy(used).long()
        step = torch.from_numpy(csr_matrix((features.data, columns, features.indptr)).T @ gradient.numpy())
        squares[rows] += step.square().mean(1, keepdim=True)
        self.table.index_add_(0, rows, step.mul_(-rate / squares[rows].sqrt()))


def fit(features: csr_matrix, vectors: Floats, targets: Floats, weights: Floats, rows: NDArray[np.int64]) -> Alone:
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    network = Alone(features.shape[1], vectors.shape[1], targets.shape[1])
    dense = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    squares = torch.full((features.shape[1], 1), 1e-3)
    plain = targets[rows].max(axis=1) < 0.2
    for epoch in range(EPOCHS):
        order = random.permutation(rows[~plain | (random.random(len(rows)) < PLAIN_SHARE)])
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            left = 1 - (epoch + start / len(order)) / EPOCHS
            words = features[batch]
            words.data *= (random.random(words.nnz) > WORD_DROPOUT) / np.float32(1 - WORD_DROPOUT)
            words.eliminate_zeros()
            sums = network.sums(words).requires_grad_()
            vector, target, weight = (torch.from_numpy(each[batch]) for each in (vectors, targets, weights))
            dense.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(
                network(sums, vector), target, weight, reduction="sum"
            ).backward()
            dense.param_groups[0]["lr"] = DENSE_RATE * left
            dense.step()
            assert sums.grad is not None
            network.step_table(words, sums.grad, squares, TABLE_RATE * left)
    return network.eval().requires_grad_(False)


def export(network: Alone, examples: Examples) -> None:
    words, setting = np.split(network.table.numpy(), [len(examples.words.hashes)])
    categories = len(examples.names)
    tables = {"words": (examples.words, words), "setting": (examples.setting, setting * SETTING_SCALE)}
    weights = {
        "vector_weights": network.vector.weight.numpy().T * VECTOR_SCALE,
        "vector_bias": network.vector.bias.numpy(),
        "floors": np.repeat([0, -np.inf], [HIDDEN, categories]),
        "out_weights": np.vstack([network.out.weight.numpy().T, np.eye(categories)]),
        "out_bias": network.out.bias.numpy(),
    }
    onnx.save(graph_with_bags(SIGNATURE, BODY, tables, weights), weights_path("categories", "alone.onnx"))
    update_manifest("categories", labels=examples.names)


def main(work: Path) -> None:
    examples = read_examples(work)
    targets, weights = targets_of(examples, work)
    features = hstack([examples.words.rows, examples.setting.rows * SETTING_SCALE], format="csr")
    log_odds = np.zeros_like(targets)
    for fold in range(FOLDS):
        out = examples.fold == fold
        network = fit(features, examples.vectors, targets, weights, np.flatnonzero(~out))
        log_odds[out] = network(network.sums(features[out]), torch.from_numpy(examples.vectors[out])).numpy()
    log_odds.tofile(work / "category-odds.f32")
    export(fit(features, examples.vectors, targets, weights, np.arange(len(targets))), examples)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
