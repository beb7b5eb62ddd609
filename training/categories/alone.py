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

HIDDEN = 96
EPOCHS = 4
BATCH = 256
WORD_DROPOUT = 0.3
DROPOUT = 0.3
SETTING = 0.5
VECTOR = 1.0
RATE, DENSE = 0.05, 3e-3
EASY = 0.5


class Alone(nn.Module):
    def __init__(self, features: int, dimensions: int, categories: int) -> None:
        super().__init__()
        self.table = torch.randn(features, HIDDEN + categories) * 0.01
        self.vector = nn.Linear(dimensions, HIDDEN + categories)
        self.out = nn.Linear(HIDDEN, categories)
        nn.init.constant_(self.out.bias, -5)

    def forward(self, sums: Tensor, vectors: Tensor) -> Tensor:
        both = sums + self.vector(vectors * VECTOR)
        hidden = nn.functional.dropout(both[:, :HIDDEN].relu(), DROPOUT, self.training)
        return self.out(hidden) + both[:, HIDDEN:]


def fit(features: csr_matrix, vectors: Floats, targets: Floats, weights: Floats, rows: NDArray[np.int64]) -> Alone:
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    network = Alone(features.shape[1], vectors.shape[1], targets.shape[1])
    dense = torch.optim.AdamW(network.parameters(), DENSE, weight_decay=0.05, fused=True)
    squares = torch.full((features.shape[1], 1), 1e-6)
    easy = targets[rows].max(axis=1) < 0.2
    for epoch in range(EPOCHS):
        order = random.permutation(rows[~easy | (random.random(len(rows)) < EASY)])
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            left = 1 - (epoch + start / len(order)) / EPOCHS
            x = features[batch]
            x.data *= (random.random(x.nnz) > WORD_DROPOUT) / np.float32(1 - WORD_DROPOUT)
            x.eliminate_zeros()
            sums = torch.from_numpy(x @ network.table.numpy()).requires_grad_()
            y = torch.from_numpy(targets[batch])
            w = torch.from_numpy(weights[batch])
            loss = nn.functional.binary_cross_entropy_with_logits(network(sums, torch.from_numpy(vectors[batch])), y, w, reduction="sum")
            dense.zero_grad()
            loss.backward()
            dense.param_groups[0]["lr"] = DENSE * left
            dense.step()
            used, columns = np.unique(x.indices, return_inverse=True)
            gradient = torch.from_numpy(csr_matrix((x.data, columns, x.indptr)).T @ sums.grad.numpy())
            index = torch.from_numpy(used).long()
            squares[index] += gradient.square().mean(1, keepdim=True)
            network.table.index_add_(0, index, gradient.mul_(-RATE * left / (squares[index] + EPS).sqrt()))
    return network.eval()

EPS=1e-3

def score(network: Alone, features: csr_matrix, vectors: Floats) -> Floats:
    with torch.no_grad():
        return network(torch.from_numpy(features @ network.table.numpy()), torch.from_numpy(vectors)).numpy()
