"""Trains the topic model. Its labels are the headings that drafters put over the sentences."""

import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from ..manifest import weights_path
from ..sentence_scorer import SentenceScorer
from ..sparse import Bags
from .contracts import read_contracts

HIDDEN, EPOCHS, FEWEST = 48, 5, 25
# Most headings name no topic, though their sentences may deal with one, so they count for less.
UNNAMED_WEIGHT = 0.25


def main(work: Path) -> None:
    torch.manual_seed(0)
    headed = [
        (sentence, vector)
        for contract in read_contracts(work)
        if contract.split == "train"
        for sentence, vector in zip(contract.sentences, contract.vectors, strict=True)
        if sentence["topics"] is not None
    ]
    targets = torch.zeros(len(headed), 1 + max(topic for sentence, _ in headed for topic in sentence["topics"]))
    for row, (sentence, _) in enumerate(headed):
        targets[row, sentence["topics"]] = 1
    weights = torch.where(targets.any(1, keepdim=True), 1.0, UNNAMED_WEIGHT)

    def loss_of(log_odds: Tensor, rows: list[int]) -> Tensor:
        return nn.functional.binary_cross_entropy_with_logits(log_odds, targets[rows], weights[rows], reduction="sum")

    bags = Bags.of([sentence["words"] for sentence, _ in headed], FEWEST)
    network = SentenceScorer(bags, np.stack([vector for _, vector in headed]), HIDDEN, targets.shape[1])
    network.learn(list(range(len(headed))), loss_of, EPOCHS)
    network.export(weights_path("topics"), "Sigmoid")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
