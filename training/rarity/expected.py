"""Trains TSI-A: from a sentence's vector, its likelihood and nearness among the contracts of each type."""

import math
import random
import sys
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
import torch
from onnx.numpy_helper import from_array
from torch import Tensor, nn

from ..fit import fit
from ..manifest import update_manifest, weights_path
from ..sparse import HEADER
from .contracts import DIMENSIONS, Contract, read_contracts

ALL_TYPES = "*"
PANEL = 128
HIDDEN = (1536, 384)
EPOCHS, BATCH = 24, 256
# Each type also learns from sentences of other types, and from blends of two of its own, which are new to it.
STRANGERS, BLENDS = 6000, 60_000
NOISE = 0.1

GRAPH = """
expected (int8[N, 384] vectors) => (float[N, S] scores) {
    wide = Cast <to = 1> (vectors)
    x0 = LpNormalization (wide)
    y0 = Gemm <transB = 1> (x0, w0, b0)
    x1 = Relu (y0)
    y1 = Gemm <transB = 1> (x1, w1, b1)
    x2 = Relu (y1)
    scores = Gemm <transB = 1> (x2, w2, b2)
}
"""


def exact_scores(vectors: Tensor, filers: Tensor, peers: list[tuple[int, Tensor]]) -> Tensor:
    """The mean of the best matches in other filers' contracts, and of the nearest tenth of them."""
    best = torch.stack([torch.cat([(part @ own.T).amax(1) for part in vectors.split(4096)]) for _, own in peers], 1)
    other = filers[:, None] != torch.tensor([filer for filer, _ in peers])
    ranked = (best.clamp(min=0) * other).sort(1, descending=True).values
    count = other.sum(1)
    tenth = (count / 10).ceil().clamp(min=1).long()
    nearest = ranked.cumsum(1).gather(1, tenth[:, None] - 1)[:, 0] / tenth
    return torch.stack([ranked.sum(1) / count, nearest], 1)


def examples_of(contracts: list[Contract], types: list[str]) -> tuple[Tensor, Tensor]:
    """Vectors, and their scores for each type. A score that was not worked out is NaN."""
    numbers = {filer: i for i, filer in enumerate(sorted({each.filer for each in contracts}))}
    sizes = [len(each.vectors) for each in contracts]
    real = torch.from_numpy(np.vstack([each.vectors for each in contracts]))
    real_filers = torch.from_numpy(np.repeat([numbers[each.filer] for each in contracts], sizes))
    real_types = torch.from_numpy(np.repeat([types.index(each.type) for each in contracts], sizes))

    by_type = real_types.argsort(stable=True)
    starts, counts = torch.searchsorted(real_types[by_type], real_types), real_types.bincount()[real_types]
    first = torch.multinomial(counts.float().rsqrt(), BLENDS, replacement=True)
    second = by_type[starts[first] + (torch.rand(BLENDS) * counts[first]).long()]
    blends = real[first] + torch.rand(BLENDS, 1) * real[second] + NOISE * torch.randn(BLENDS, DIMENSIONS) / 8
    vectors = torch.cat([real, nn.functional.normalize(blends)])
    filers, own_types = torch.cat([real_filers, real_filers[first]]), torch.cat([real_types, real_types[first]])

    scores = torch.full((len(vectors), len(types), 2), math.nan)
    for t, name in enumerate(types):
        peers = [each for each in contracts if each.is_peer and name in (each.type, ALL_TYPES)]
        peers = peers[:PANEL] if name == ALL_TYPES else peers
        strangers = torch.randperm(len(real))[: STRANGERS * (12 if name == ALL_TYPES else 1)]
        rows = torch.cat([(own_types == t).nonzero()[:, 0], strangers])
        members = [(numbers[each.filer], torch.from_numpy(each.vectors)) for each in peers]
        scores[rows, t] = exact_scores(vectors[rows], filers[rows], members)
    return vectors, scores.flatten(1)


def main(work: Path) -> None:
    torch.manual_seed(0)
    contracts = [each for each in read_contracts(work) if each.split == "train"]
    types = [*sorted({each.type for each in contracts}), ALL_TYPES]
    saved = work / "expected-examples.pt"
    if not saved.exists():
        torch.save(examples_of(contracts, types), saved)
    vectors, scores = torch.load(saved)
    centre, means = vectors.mean(0), scores.nanmean(0)
    # Inputs and outputs are centred and scaled for training. The export folds that into the weights.
    gain = math.sqrt(DIMENSIONS)
    inputs, targets = (vectors - centre) * gain, (scores - means) * 10
    layers = [nn.Linear(*size) for size in zip((DIMENSIONS, *HIDDEN), (*HIDDEN, scores.shape[1]), strict=True)]
    network = nn.Sequential(layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])

    def batches(chance: random.Random) -> list[Tensor]:
        return list(torch.tensor(chance.sample(range(len(inputs)), len(inputs))).split(BATCH))

    def loss_of(rows: Tensor) -> Tensor:
        known = ~targets[rows].isnan()
        return nn.functional.mse_loss(network(inputs[rows])[known], targets[rows][known])

    groups: list[dict[str, object]] = [{"params": list(network.parameters()), "lr": 1.5e-3, "weight_decay": 0.15}]
    fit(network, groups, batches, loss_of, work / "expected.pt", epochs=EPOCHS)

    w0, w1, w2 = (layer.weight.detach() for layer in layers)
    b0, b1, b2 = (layer.bias.detach() for layer in layers)
    weights = {"w0": w0 * gain, "b0": b0 - gain * w0 @ centre, "w1": w1, "b1": b1, "w2": w2 / 10, "b2": b2 / 10 + means}
    model = onnx.parser.parse_model(f"{HEADER} {GRAPH}")
    model.graph.initializer.extend(from_array(each.numpy(), name) for name, each in weights.items())
    onnx.checker.check_model(model)
    onnx.save(model, weights_path("likelihood"))
    update_manifest("likelihood", labels=types)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
