"""The second round: teaches the student kinds, stances, speakers and other kinds of text, and exports it."""

import json
import random
import sys
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..export_onnx import export_onnx
from ..fit import fit, in_half_precision
from ..manifest import weights_path
from .network import CausalNetwork
from .reader import Reader, Reading
from .reading_loss import Labels, reading_loss
from .student import BASE

EPOCHS = 4
BATCH = 24
FROZEN_LAYERS = 2
EMPTY = [101, 102]


def batches(examples: list[Labels], chance: random.Random) -> list[list[Labels]]:
    ordered = sorted(examples, key=lambda example: len(example["ids"]) * chance.uniform(0.95, 1.05))
    cut = [ordered[i : i + BATCH] for i in range(0, len(ordered), BATCH)]
    chance.shuffle(cut)
    return cut


def batch_loss(reader: Reader, batch: list[Labels]) -> Tensor:
    ids = pad_sequence([torch.tensor(each["ids"]) for each in batch], batch_first=True)
    before = pad_sequence([torch.tensor(each.get("before", EMPTY)) for each in batch], batch_first=True)
    starts = torch.zeros_like(ids)
    for row, each in zip(starts, batch, strict=True):
        row[each["firstTokens"]] = 1
    with in_half_precision():
        outputs = reader(ids, starts, before, ids > 0)
    readings = map(Reading, *(output.float().unbind() for output in outputs))
    return torch.stack(list(map(reading_loss, batch, readings))).sum() / BATCH


def reader_from(work: Path) -> Reader:
    student = CausalNetwork(BASE)
    student.load_state_dict(torch.load(work / "student.pt")["network"])
    for part in (student.encoder.embeddings, student.encoder.encoder.layer[:FROZEN_LAYERS]):
        part.requires_grad_(False)
    return Reader(student)


def export(reader: Reader, path: Path) -> None:
    reader.student.encoder.set_attn_implementation("eager")
    sample = {
        "input_ids": torch.tensor([[101, 2009, 4565, 1012, 102]]),
        "starts": torch.tensor([[0, 1, 1, 1, 0]]),
        "before": torch.tensor([EMPTY]),
    }
    export_onnx(reader, sample, {name: name in ("marks", "parts") for name in Reading._fields}, path)


def main(work: Path) -> None:
    with (work / "causal-reading.jsonl").open(encoding="utf-8") as lines:
        examples = [json.loads(line) for line in lines]
    torch.manual_seed(0)
    reader = reader_from(work)
    weights = [(name, weight) for name, weight in reader.named_parameters() if weight.requires_grad]
    groups: list[dict[str, object]] = [
        {"params": [weight for name, weight in weights if name.startswith("student.encoder") == is_body], "lr": rate}
        for is_body, rate in ((True, 1e-4), (False, 6e-4))
    ]
    fit(
        reader,
        groups,
        lambda chance: batches(examples, chance),
        lambda batch: batch_loss(reader, batch),
        work / "reader.pt",
        epochs=EPOCHS,
    )
    export(reader, weights_path("causal"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
