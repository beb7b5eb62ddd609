"""Fine-tunes the encoder to say whether a sentence is a term of the bargain, and whether that term is startling."""

import random
import sys
from collections import defaultdict
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

from ..export_onnx import export_onnx
from ..fit import fit, in_half_precision
from ..manifest import weights_path
from .examples import TARGETS, Example, is_held_out, read_examples

BASE = "sentence-transformers/all-MiniLM-L6-v2"
CLS, SEP = 101, 102
MOST_TOKENS = 110
BATCH, EPOCHS = 24, 3
# The share of the real sentences with no edit and nothing uncommon that each epoch sees.
PLAIN_SHARE = 0.5


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            BASE, add_pooling_layer=False, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.05
        )
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        # A few words can make a long sentence startling, so each score weighs the tokens in its own way.
        self.attention = nn.Linear(self.encoder.config.hidden_size, 2)
        self.scores = nn.Linear(self.encoder.config.hidden_size, 2)

    def forward(self, input_ids: Tensor, mask: Tensor | None = None) -> Tensor:
        states = self.encoder(input_ids=input_ids, attention_mask=mask).last_hidden_state
        weights = self.attention(states)
        if mask is not None:
            weights = weights.masked_fill(~mask[:, :, None], -1e4)
        log_odds: Tensor = (weights.softmax(1) * self.scores(states)).sum(1)
        return log_odds


def loss_of(network: Reader, batch: list[Example]) -> Tensor:
    ids = pad_sequence([torch.tensor([CLS, *each["ids"][:MOST_TOKENS], SEP]) for each in batch], batch_first=True)
    with in_half_precision():
        log_odds = network(ids, ids != 0)
    targets = torch.tensor([TARGETS[each["grade"]] for each in batch])
    return nn.functional.binary_cross_entropy_with_logits(log_odds.float(), targets, torch.tensor([0.5, 1.5]))


def batches_of(groups: list[list[Example]], chance: random.Random) -> list[list[Example]]:
    """The sentences of a group share a batch, so that each step sees what tells them apart."""
    groups.sort(key=lambda group: max(len(each["ids"]) for each in group) + 3 * chance.random())
    ordered = [each for group in groups for each in group]
    batches = [ordered[i : i + BATCH] for i in range(0, len(ordered), BATCH)]
    chance.shuffle(batches)
    return batches


def main(work: Path) -> None:
    torch.manual_seed(0)
    grouped: dict[str, list[Example]] = defaultdict(list)
    for example in read_examples(work):
        if not is_held_out(example):
            grouped[example["group"]].append(example)
    hard = [group for group in grouped.values() if group[0]["source"] == "hard"]
    rest = [group for group in grouped.values() if group[0]["source"] != "hard"]
    plain = [group for group in rest if len(group) == 1 and group[0]["grade"] < 2]
    uncommon = [group for group in rest if len(group) == 1 and group[0]["grade"] >= 2]
    pairs = [group for group in rest if len(group) > 1]

    def broad(chance: random.Random) -> list[list[Example]]:
        return batches_of(pairs + uncommon + chance.sample(plain, int(PLAIN_SHARE * len(plain))), chance)

    def narrow(chance: random.Random) -> list[list[Example]]:
        """Written terms are plainer than real ones, so the last pass is mostly over what real lists put first."""
        return batches_of(
            hard + uncommon + chance.sample(pairs, len(hard)) + chance.sample(plain, len(hard) // 2), chance
        )

    network = Reader()
    for name, epoch, epochs, rate in (("reader", broad, EPOCHS, 1.2e-4), ("reader-narrow", narrow, 1, 4e-5)):
        groups: list[dict[str, object]] = [
            {"params": [weight for weight in network.encoder.parameters() if weight.requires_grad], "lr": rate},
            {"params": [*network.attention.parameters(), *network.scores.parameters()], "lr": 8 * rate},
        ]
        fit(network, groups, epoch, lambda batch: loss_of(network, batch), work / f"{name}.pt", epochs=epochs)
    network.encoder.set_attn_implementation("eager")
    inputs = {"input_ids": torch.tensor([[CLS, 2009, SEP]])}
    export_onnx(network, inputs, {"log_odds": False}, weights_path("startle", "reader.onnx"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
