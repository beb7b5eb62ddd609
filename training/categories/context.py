"""Trains the network that turns a sentence's scores and its surroundings' into calibrated probabilities."""

import json
import sys
from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn

from ..manifest import weights_path
from ..sparse import Floats
from .examples import CUAD_CATEGORIES, Examples, read_examples
from .targets import targets_of

GATE = -6  # As in ingest/contracts/categories/contextFeatures.ts.
HIDDEN = 48
EPOCHS = 7
MEMBERS = 3
BATCH = 512
RATE = 4e-3
DECAY = 0.1
DROPOUT = 0.2
# Makes a category's own weights learn more slowly than the shared ones.
OWN_SCALE = 0.3


@dataclass
class Contexts:
    rows: NDArray[np.int64]
    whole: NDArray[np.bool_]
    scores: Tensor
    shape: Tensor


def read_contexts(work: Path, categories: int) -> Contexts:
    rows, whole, scores, shape = [], [], [], []
    with (work / "category-contexts.jsonl").open(encoding="utf-8") as lines:
        for each in map(json.loads, lines):
            rows.append(each["row"])
            whole.append(each["whole"])
            scores.append(np.frombuffer(b64decode(each["scores"]), np.float32).reshape(categories, -1))
            shape.append(np.frombuffer(b64decode(each["shape"]), np.float32))
    return Contexts(np.array(rows), np.array(whole), torch.tensor(np.stack(scores)), torch.tensor(np.stack(shape)))


class InContext(nn.Module):
    """Corrects one category's log odds. Most weights are shared, so rare categories learn from common ones."""

    def __init__(self, contexts: Contexts) -> None:
        super().__init__()
        _, categories, width = contexts.scores.shape
        own = contexts.scores[contexts.scores[..., 0] >= GATE]
        self.centre = torch.cat([own.mean(0), contexts.shape.mean(0)])
        self.spread = torch.cat([own.std(0), contexts.shape.std(0)])
        inputs = width + contexts.shape.shape[1]
        self.first = nn.Linear(inputs, HIDDEN)
        self.others = nn.Linear(categories, HIDDEN, bias=False)
        self.second = nn.Linear(HIDDEN, HIDDEN)
        self.out = nn.Linear(HIDDEN, 1)
        self.identity = nn.Parameter(torch.zeros(categories, HIDDEN))
        self.direct = nn.Parameter(torch.zeros(categories, inputs + HIDDEN + categories))

    def forward(self, scores: Tensor, others: Tensor, shape: Tensor, category: Tensor) -> Tensor:
        own = (torch.cat([scores, shape], 1) - self.centre) / self.spread
        others = nn.functional.dropout((others - GATE).relu() / 4, DROPOUT, self.training)
        hidden = (self.first(own) + self.others(others) + self.identity[category]).relu()
        hidden = self.second(nn.functional.dropout(hidden, DROPOUT, self.training)).relu()
        direct = (self.direct[category] * torch.cat([own, hidden, others], 1)).sum(1)
        return torch.add(scores[:, 0], self.out(hidden)[:, 0] + direct * OWN_SCALE)


def fit(contexts: Contexts, targets: Floats, weights: Floats, seed: int) -> InContext:
    torch.manual_seed(seed)
    network = InContext(contexts)
    y, w = torch.from_numpy(targets), torch.from_numpy(weights)
    pairs = ((contexts.scores[..., 0] >= GATE) & (w > 0)).nonzero()
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY, fused=True)
    steps = EPOCHS * -(-len(pairs) // BATCH)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)
    alone = contexts.scores[..., 0].contiguous()
    for _ in range(EPOCHS):
        for batch in pairs[torch.randperm(len(pairs))].split(BATCH):
            row, category = batch.T
            log_odds = network(contexts.scores[row, category], alone[row], contexts.shape[row], category)
            optimiser.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(log_odds, y[row, category], w[row, category]).backward()
            optimiser.step()
            schedule.step()
    return network.eval()


class Committee(nn.Module):
    """The mean of several networks, over all categories of one sentence."""

    def __init__(self, members: list[InContext], slope: Tensor, shift: Tensor) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)
        self.categories = len(members[0].identity)
        self.slope, self.shift = slope, shift

    def forward(self, scores: Tensor, shape: Tensor) -> Tensor:
        scores = scores.reshape(self.categories, -1)
        alone = scores[:, 0]
        others, shapes = alone.expand(self.categories, -1), shape.expand(self.categories, -1)
        log_odds = torch.stack([each(scores, others, shapes, torch.arange(self.categories)) for each in self.members])
        return (log_odds.mean(0) * self.slope + self.shift).sigmoid() * (alone >= GATE)


def platt(members: list[InContext], contexts: Contexts, examples: Examples) -> tuple[Tensor, Tensor]:
    """A slope and a shift a category. Training discounts a sentence that only overlaps a label; these undo that."""
    in_cuad = torch.from_numpy(examples.in_cuad[contexts.rows] & contexts.whole)
    row, category = ((contexts.scores[:, :CUAD_CATEGORIES, 0] >= GATE) & in_cuad[:, None]).nonzero().T
    inputs = contexts.scores[row, category], contexts.scores[row, :, 0], contexts.shape[row], category
    with torch.no_grad():
        log_odds = torch.stack([each(*inputs) for each in members]).mean(0).numpy()
    # Effective Date has terms of its own, since most of its labels are a date and not a sentence.
    groups = np.array([[1, name == "Effective Date"] for name in examples.names])
    own, labels = groups[category.numpy()], examples.overlaps[contexts.rows[row.numpy()], category.numpy()]
    fitted = LogisticRegression(fit_intercept=False).fit(np.hstack([own * log_odds[:, None], own]), labels)
    slope, shift = torch.tensor(fitted.coef_.reshape(2, -1) @ groups.T, dtype=torch.float32)
    return slope, shift


def main(work: Path) -> None:
    examples = read_examples(work)
    contexts = read_contexts(work, len(examples.names))
    targets, weights = (each[contexts.rows] for each in targets_of(examples, work))
    members = [fit(contexts, targets, weights, seed) for seed in range(MEMBERS)]
    torch.onnx.export(
        Committee(members, *platt(members, contexts, examples)).eval(),
        (contexts.scores[:1].flatten(1), contexts.shape[:1]),
        weights_path("categories", "in-context.onnx"),
        input_names=["scores", "shape"],
        output_names=["probabilities"],
        opset_version=17,
        dynamo=False,
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
