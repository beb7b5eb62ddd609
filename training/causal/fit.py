"""The training loop, which resumes from its last finished epoch."""

import random
import time
from pathlib import Path

import torch
from transformers import get_linear_schedule_with_warmup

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
    groups: list[dict[str, object]] = [{"params": body}, {"params": heads, "lr": HEAD_RATE}]
    optimizer = torch.optim.AdamW(groups, lr=rate, fused=True)
    steps = epochs * -(-len(examples) // batch_size)
    schedule = get_linear_schedule_with_warmup(optimizer, steps // 15, steps)
    parts = {"network": network, "optimizer": optimizer, "schedule": schedule}
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["epochs"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    network.train()
    for epoch in range(done, epochs):
        torch.manual_seed(epoch)
        started, total = time.monotonic(), 0.0
        for batch in batches(examples, batch_size, random.Random(epoch)):
            loss = torch.stack(list(map(loss_of, batch, predict(network, batch)))).sum()
            (loss / batch_size).backward()
            torch.nn.utils.clip_grad_norm_(body + heads, 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            total += loss.item()
        partial = checkpoint.with_suffix(".partial")
        torch.save({"epochs": epoch + 1} | {name: part.state_dict() for name, part in parts.items()}, partial)
        partial.replace(checkpoint)
        seconds = time.monotonic() - started
        print(f"epoch {epoch + 1}/{epochs}: loss {total / len(examples):.3f}, {seconds:.0f} s", flush=True)
    network.eval()
