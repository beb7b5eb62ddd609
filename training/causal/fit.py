"""Fits a causal network to examples."""

from pathlib import Path

import torch

from ..fit import fit as fit_network
from .examples import Example, Loss, batches, predict
from .network import CausalNetwork

HEAD_RATE = 5e-4


def fit(
    network: CausalNetwork,
    examples: list[Example],
    loss_of: Loss,
    checkpoint: Path,
    *,
    epochs: int,
    rate: float,
    batch_size: int,
) -> None:
    heads = [*network.presence.parameters(), *network.marks.parameters()]
    body = [weight for weight in network.encoder.parameters() if weight.requires_grad]
    fit_network(
        network,
        [{"params": body, "lr": rate}, {"params": heads, "lr": HEAD_RATE}],
        lambda chance: batches(examples, batch_size, chance),
        lambda batch: torch.stack(list(map(loss_of, batch, predict(network, batch)))).sum() / batch_size,
        checkpoint,
        epochs=epochs,
    )
