"""Trains the element tagger and exports it. Given a number of contracts, it trains on those for the learning curve."""

import random
import sys
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..export_onnx import export_onnx
from ..fit import fit, in_half_precision
from ..manifest import weights_path
from .examples import Window, read_windows, varied
from .network import LABELS, NEVER, ElementNetwork, log_partition

BASE = "sentence-transformers/all-MiniLM-L6-v2"
CLS, SEP = 101, 102
BATCH = 6
EPOCHS = 6


def padded(rows: list[list[int]] | list[list[tuple[int, ...]]], value: int = 0) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)


def loss_of(network: ElementNetwork, batch: list[Window]) -> Tensor:
    """Minus the log of the probability of all the labellings that the labels allow."""
    ids = padded([[CLS, *(token for word in window for token in word.ids), SEP] for window in batch])
    none = (0,) * len(batch[0][0].marks)
    marks = padded([[none, *(word.marks for word in window for _ in word.ids), none] for window in batch])
    sizes = padded([[len(word.ids) for word in window] for window in batch])
    with in_half_precision():
        scores, moves = network(ids, marks, ids != 0)
    firsts = 1 + sizes.cumsum(1) - sizes
    words = scores.float().gather(1, firsts[:, :, None].expand(-1, -1, LABELS))
    bits = padded([[word.allowed for word in window] for window in batch], 1)
    barred = (bits[:, :, None] >> torch.arange(LABELS)) & 1 == 0
    labelled = words.masked_fill(barred, NEVER)
    both = log_partition(torch.cat([torch.where(sizes[:, :, None] > 0, words, labelled), labelled]), moves)
    return (both[: len(batch)] - both[len(batch) :]).mean()


def main(work: Path, contracts: int | None) -> None:
    windows = read_windows(work / "elements.jsonl", contracts)
    name = f"elements-{contracts or 'all'}"
    torch.manual_seed(0)
    network = ElementNetwork(BASE)

    def epoch(chance: random.Random) -> list[list[Window]]:
        ordered = sorted(varied(windows, chance), key=lambda each: sum(len(word.ids) for word in each))
        batches = [ordered[i : i + BATCH] for i in range(0, len(ordered), BATCH)]
        chance.shuffle(batches)
        return batches

    groups: list[dict[str, object]] = [
        {"params": [weight for weight in network.encoder.parameters() if weight.requires_grad], "lr": 2e-4},
        {"params": [*network.marks.parameters(), *network.scores.parameters()], "lr": 1e-3},
        {"params": [network.moves], "lr": 1e-2},
    ]
    fit(network, groups, epoch, lambda batch: loss_of(network, batch), work / f"{name}.pt", epochs=EPOCHS)
    network.encoder.set_attn_implementation("eager")
    export_onnx(
        network,
        {"input_ids": torch.tensor([[CLS, 2009, SEP]]), "marks": torch.zeros(1, 3, 5, dtype=torch.long)},
        {"scores": True, "moves": False},
        work / f"{name}.onnx" if contracts else weights_path("elements"),
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else None)
