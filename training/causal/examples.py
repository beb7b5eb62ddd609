"""Reads the examples that TypeScript exported, and batches them."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..fit import in_half_precision
from .network import CHANNELS, SLOTS, CausalNetwork


@dataclass
class Relation:
    pointers: list[int]
    signal: list[int]


@dataclass
class Example:
    words: list[str]
    ids: list[int]
    first_tokens: list[int]
    relations: list[Relation] | None
    taught: tuple[Tensor, Tensor] | None = None


Prediction = tuple[Tensor, Tensor]
"""Presence logits [slot] and word logits [slot, channel, word] of one sentence."""

Loss = Callable[[Example, Prediction], Tensor]


def read_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    return [
        Example(
            row["words"],
            row["ids"],
            row["firstTokens"],
            [Relation(**each) for each in row["relations"]] if "relations" in row else None,
        )
        for row in rows
    ]


def batches(examples: list[Example], size: int, chance: random.Random) -> list[list[Example]]:
    """Shuffled batches of similar lengths, so that little time goes on padding."""
    ordered = sorted(examples, key=lambda example: len(example.ids) * chance.uniform(0.9, 1.1))
    cut = [ordered[i : i + size] for i in range(0, len(ordered), size)]
    chance.shuffle(cut)
    return cut


def predict(network: CausalNetwork, batch: list[Example]) -> list[Prediction]:
    pad = network.encoder.config.pad_token_id
    ids = pad_sequence([torch.tensor(each.ids) for each in batch], batch_first=True, padding_value=pad)
    with in_half_precision():
        presence, marks = network(ids, ids != pad)
    return [
        (slots, tokens[example.first_tokens].T.reshape(SLOTS, CHANNELS, -1))
        for example, slots, tokens in zip(batch, presence.float(), marks.float(), strict=True)
    ]
