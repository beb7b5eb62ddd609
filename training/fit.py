"""The training loop, which resumes from its last finished epoch."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn
from transformers import get_linear_schedule_with_warmup

Batch = TypeVar("Batch")


def in_half_precision() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def fit(
    network: nn.Module,
    groups: list[dict[str, object]],
    batches_of: Callable[[random.Random], list[Batch]],
    loss_of: Callable[[Batch], Tensor],
    checkpoint: Path,
    *,
    epochs: int,
) -> None:
    optimizer = torch.optim.AdamW(groups, fused=True)
    steps = epochs * len(batches_of(random.Random(0)))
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
        batches = batches_of(random.Random(epoch))
        for batch in batches:
            loss = loss_of(batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            total += loss.item()
        partial = checkpoint.with_suffix(".partial")
        torch.save({"epochs": epoch + 1} | {name: part.state_dict() for name, part in parts.items()}, partial)
        partial.replace(checkpoint)
        seconds = time.monotonic() - started
        print(f"epoch {epoch + 1}/{epochs}: loss {total / len(batches):.3f}, {seconds:.0f} s", flush=True)
    network.eval()
