"""The first round: trains the small model on the labelled sentences and the teacher's predictions."""

import sys
from pathlib import Path

import torch
from torch import Tensor

from .examples import Example, Prediction, read_examples
from .fit import fit
from .losses import label_loss, teacher_loss
from .network import CausalNetwork

BASE = "sentence-transformers/all-MiniLM-L12-v2"
LABELLED_REPEATS = 2


def student_loss(example: Example, prediction: Prediction) -> Tensor:
    taught = teacher_loss(example, prediction)
    return taught if example.relations is None else (taught + label_loss(example, prediction)) / 2


def main(work: Path) -> None:
    labelled = read_examples(work / "causal-labelled.jsonl")
    unlabelled = read_examples(work / "causal-unlabelled.jsonl")
    for example, taught in zip(labelled + unlabelled, torch.load(work / "taught.pt"), strict=True):
        example.taught = taught
    torch.manual_seed(0)
    network = CausalNetwork(BASE)
    examples = labelled * LABELLED_REPEATS + unlabelled
    fit(network, examples, student_loss, work / "student.pt", epochs=4, rate=1.5e-4, batch_size=32)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
