"""The shipped network: the student, with heads for each relation's manner and for the sentence as a whole."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .network import CHANNELS, POINTERS, SLOTS, CausalNetwork

KINDS = 4
STANCES = 3
SIDES = 3  # The sentence before is unrelated, the cause or the effect.
NEVER = -1e4


class Reading(NamedTuple):
    presence: Tensor
    """[slot]: that it holds a relation."""
    marks: Tensor
    """[token, slot * channel]: see `CausalNetwork`."""
    manners: Tensor
    """[slot, kinds + stances + 1]: the last is that the sentence's speaker says it."""
    parts: Tensor
    """[token, 5]: start and end of the main statement, and of the speaker; being a signal of the link."""
    whole: Tensor
    """[1 + sides + kinds + stances]: that there is a speaker, then the link with the sentence before."""


def _head(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Dropout(0.1), nn.Linear(inputs, 192), nn.GELU(), nn.Linear(192, outputs))


class Reader(nn.Module):
    def __init__(self, student: CausalNetwork) -> None:
        super().__init__()
        self.student = student
        width = student.encoder.config.hidden_size
        self.manners = _head((CHANNELS + 1) * width, KINDS + STANCES + 1)
        self.parts = _head(width, 5)
        self.bag = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 64), nn.Tanh())
        self.whole = _head(4 * width + 2 * 64, 1 + SIDES + KINDS + STANCES)

    def forward(self, input_ids: Tensor, starts: Tensor, before: Tensor, mask: Tensor | None = None) -> Reading:
        """`starts` is 1 at each word's first token. Of the sentence `before`, only its bag of words is read."""
        states = self.student.encoder(input_ids=input_ids, attention_mask=mask).last_hidden_state
        first = states[:, 0]
        marks, parts = self.student.marks(states), self.parts(states)
        not_words = (1 - starts.float()).unsqueeze(-1) * NEVER

        def pointed_at(logits: Tensor) -> Tensor:
            return torch.matmul((logits.detach() + not_words).softmax(1).transpose(1, 2), states)

        by_slot = pointed_at(marks).reshape(-1, SLOTS, (POINTERS + 1) * first.shape[-1])
        manners = self.manners(torch.cat([by_slot, torch.stack([first] * SLOTS, 1)], -1))
        main_start, _, speaker, _, signal = pointed_at(parts).unbind(1)
        own, other = self._bag_of(input_ids), self._bag_of(before)
        whole = self.whole(torch.cat([first, main_start, speaker, signal, other, own * other], -1))
        return Reading(self.student.presence(first), marks, manners, parts, whole)

    def _bag_of(self, ids: Tensor) -> Tensor:
        vectors = self.student.encoder.embeddings.word_embeddings(ids) * (ids > 0).float().unsqueeze(-1)
        bag: Tensor = self.bag(vectors.sum(1))
        return bag
