"""Reads the graded sentences that TypeScript exports."""

import json
from pathlib import Path
from typing import Any
from zlib import crc32

Example = dict[str, Any]

# By grade: how far a sentence is a term, and how far a startling one.
TARGETS = [(0.0, 0.0), (1.0, 0.02), (1.0, 0.55), (1.0, 0.98)]


def read_examples(work: Path) -> list[Example]:
    with (work / "startle.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def is_held_out(example: Example) -> bool:
    """One group in sixteen is kept from the reader and the gate, to check them."""
    return crc32(example["group"].encode()) % 16 == 0
