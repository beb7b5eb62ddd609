"""A small network over a sentence's hashed words and its vector, as `inference/loadSentenceScorer.ts` runs it."""

import random
from collections.abc import Callable
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from .sparse import Bags, Floats, graph_with_bags

BATCH = 256
WORD_DROPOUT = 0.3
VECTOR_GAIN = 8

SIGNATURE = "scorer (int64[1, W] words, int8[1, 384] vector) => (float[1, 1, C] scores)"
BODY = """
    wide = Cast <to = 1> (vector)
    unit = LpNormalization (wide)
    meaning = MatMul (unit, vector_weights)
    sums = Sum (words_sum, meaning, vector_bias)
    hidden = Relu (sums)
    product = MatMul (hidden, out_weights)
    outputs = Add (product, out_bias)
    scores = {} (outputs)
"""


class SentenceScorer(nn.Module):
    def __init__(self, bags: Bags, vectors: Floats, hidden: int, outputs: int) -> None:
        super().__init__()
        self.bags, self.vectors = bags, torch.from_numpy(vectors)
        self.table = nn.EmbeddingBag(len(bags.hashes), hidden, mode="sum", sparse=True, include_last_offset=True)
        nn.init.normal_(self.table.weight, std=0.01)
        self.vector = nn.Linear(vectors.shape[1], hidden)
        self.out = nn.Sequential(nn.ReLU(), nn.Dropout(0.2), nn.Linear(hidden, outputs))

    def forward(self, rows: list[int]) -> Tensor:
        words = self.bags.rows[rows]
        weights = nn.functional.dropout(torch.from_numpy(words.data), WORD_DROPOUT, self.training)
        sums = self.table(torch.from_numpy(words.indices), torch.from_numpy(words.indptr), weights)
        scores: Tensor = self.out(sums + self.vector(self.vectors[rows] * VECTOR_GAIN))
        return scores

    def learn(self, rows: list[int], loss_of: Callable[[Tensor, list[int]], Tensor], epochs: int) -> None:
        dense = torch.optim.AdamW([*self.vector.parameters(), *self.out.parameters()], weight_decay=0.1)
        sparse = torch.optim.SparseAdam(self.table.parameters())
        for epoch in range(epochs):
            order = random.Random(epoch).sample(rows, len(rows))
            for start in range(0, len(order), BATCH):
                batch = order[start : start + BATCH]
                loss_of(self(batch), batch).backward()
                for optimizer, rate in ((dense, 3e-3), (sparse, 1e-2)):
                    optimizer.param_groups[0]["lr"] = rate * (1 - (epoch + start / len(order)) / epochs)
                    optimizer.step()
                    optimizer.zero_grad()
        self.eval().requires_grad_(False)

    def export(self, path: Path, last_step: str) -> None:
        out = self.out[2]
        assert isinstance(out, nn.Linear)
        weights = {
            "vector_weights": self.vector.weight.numpy().T * VECTOR_GAIN,
            "vector_bias": self.vector.bias.numpy(),
            "out_weights": out.weight.numpy().T,
            "out_bias": out.bias.numpy(),
        }
        tables = {"words": (self.bags, self.table.weight.numpy())}
        onnx.save(graph_with_bags(SIGNATURE, BODY.format(last_step), tables, weights), path)
