"""How far one sentence's reading is from its labels. What a data set does not label costs nothing."""

from itertools import permutations
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss

from .losses import POINTER_WEIGHT, PRESENCE_WEIGHTS, SIGNAL_WEIGHT
from .network import CHANNELS, POINTERS, SLOTS
from .reader import KINDS, SIDES, STANCES, Reading

Labels = dict[str, Any]
"""As `exampleOf` in training/export/causal/Marked.ts writes them."""

MANNER_WEIGHT = 0.7
PART_WEIGHT = 0.3
LINK_WEIGHT = 1.2


def _choice(logits: Tensor, right: int | None) -> Tensor:
    return torch.zeros(()) if right is None else -logits.log_softmax(-1)[right]


def _yes_or_no(logit: Tensor, right: bool | None) -> Tensor:
    return torch.zeros(()) if right is None else binary_loss(logit, torch.tensor(float(right)))


def _signal(logits: Tensor, words: list[int] | None) -> Tensor:
    if words is None:
        return torch.zeros(())
    wanted = torch.zeros_like(logits)
    wanted[words] = 1
    return SIGNAL_WEIGHT * binary_loss(logits, wanted, reduction="sum")


def _manner(logits: Tensor, labels: Labels) -> Tensor:
    kind, stance = logits[:KINDS], logits[KINDS : KINDS + STANCES]
    return MANNER_WEIGHT * (_choice(kind, labels.get("kind")) + _choice(stance, labels.get("stance")))


def _spans(marks: Tensor, relation: Labels, loose: bool) -> Tensor:
    chances, at = marks[:POINTERS].log_softmax(-1), relation["pointers"]
    bounds = [(at[i // 2 * 2], at[i // 2 * 2 + 1]) if loose else (at[i], at[i]) for i in range(POINTERS)]
    pointers = torch.stack([chances[i, first : last + 1].logsumexp(0) for i, (first, last) in enumerate(bounds)])
    return _signal(marks[POINTERS], relation.get("signal")) - POINTER_WEIGHT * pointers.sum()


def _relations(labels: Labels, reading: Reading) -> Tensor:
    relations, loose = labels["relations"], labels.get("loose", False)
    marks = reading.marks[labels["firstTokens"]].T.reshape(SLOTS, CHANNELS, -1)
    filled = min(len(relations), SLOTS)
    known = torch.arange(SLOTS) < (filled if loose else SLOTS)
    wanted = (torch.arange(SLOTS) < filled).float()
    loss = binary_loss(reading.presence, wanted, PRESENCE_WEIGHTS * known, reduction="sum")
    costs = [[_spans(marks[slot], relation, loose) for slot in range(filled)] for relation in relations]
    # Relations have no order, so they fill the first slots in whichever way costs least.
    orders = permutations(range(len(relations)), filled)
    best = min(orders, key=lambda order: sum(costs[i][slot].item() for slot, i in enumerate(order)))
    for slot, i in enumerate(best):
        manner = reading.manners[slot]
        loss = loss + costs[i][slot] + _manner(manner, relations[i])
        loss = loss + PART_WEIGHT * _yes_or_no(manner[-1], relations[i].get("attributed"))
    return loss


def reading_loss(labels: Labels, reading: Reading) -> Tensor:
    parts = reading.parts[labels["firstTokens"]].T
    loss = _relations(labels, reading) if "relations" in labels else torch.zeros(())
    for name, channel in (("main", 0), ("speaker", 2)):
        for end, word in enumerate(labels.get(name, [])):
            loss = loss + PART_WEIGHT * _choice(parts[channel + end], word)
    if "speaker" in labels:
        loss = loss + 2 * PART_WEIGHT * _yes_or_no(reading.whole[0], bool(labels["speaker"]))
    if link := labels.get("link"):
        loss = loss + LINK_WEIGHT * _choice(reading.whole[1 : 1 + SIDES], link["side"])
        loss = loss + _manner(reading.whole[1 + SIDES :], link)
        loss = loss + _signal(parts[4], link.get("signal") if link["side"] else [])
    return loss
