"""How far one sentence's prediction is from its labels, or from the teacher's prediction."""

from itertools import permutations

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss

from .examples import Example, Prediction, Relation
from .network import POINTERS, SLOTS

PRESENCE_WEIGHTS = torch.tensor([2.0, 1.0, 0.5])
POINTER_WEIGHT = 0.5
SIGNAL_WEIGHT = 0.4
TEMPERATURE = 1.5


def _cost_in_each_slot(relation: Relation, marks: Tensor) -> Tensor:
    pointers = -marks[:, :POINTERS].log_softmax(-1)[:, range(POINTERS), relation.pointers].sum(-1)
    signal = torch.zeros_like(marks[:, POINTERS])
    signal[:, relation.signal] = 1
    signals = binary_loss(marks[:, POINTERS], signal, reduction="none").sum(-1)
    return POINTER_WEIGHT * pointers + SIGNAL_WEIGHT * signals


def label_loss(example: Example, prediction: Prediction) -> Tensor:
    """Relations have no order, so n of them fill the first n slots in whichever way costs least."""
    presence, marks = prediction
    relations = example.relations or []
    filled = min(len(relations), SLOTS)
    loss = binary_loss(presence, (torch.arange(SLOTS) < filled).float(), PRESENCE_WEIGHTS, reduction="sum")
    if not relations:
        return loss
    costs = torch.stack([_cost_in_each_slot(relation, marks) for relation in relations])
    orders = torch.tensor(list(permutations(range(len(relations)), filled)))
    return loss + costs[orders, torch.arange(filled)].sum(-1).min()


def teacher_loss(example: Example, prediction: Prediction) -> Tensor:
    assert example.taught is not None
    presence, marks = (logits / TEMPERATURE for logits in prediction)
    wanted_presence, wanted = (logits / TEMPERATURE for logits in example.taught)
    pointers = -(wanted[:, :POINTERS].softmax(-1) * marks[:, :POINTERS].log_softmax(-1)).sum((1, 2))
    signals = binary_loss(marks[:, POINTERS], wanted[:, POINTERS].sigmoid(), reduction="none").sum(-1)
    filled = wanted_presence.sigmoid()
    spans = (filled * (POINTER_WEIGHT * pointers + SIGNAL_WEIGHT * signals)).sum()
    return TEMPERATURE * (binary_loss(presence, filled, PRESENCE_WEIGHTS, reduction="sum") + spans)
