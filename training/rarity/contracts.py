"""Reads the contracts that TypeScript exports for the rarity and topic models."""

import json
from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.preprocessing import normalize

from ..sparse import Floats

DIMENSIONS = 384


@dataclass
class Contract:
    file: str
    filer: str
    type: str
    split: str
    is_peer: bool
    vectors: Floats
    sentences: list[dict[str, Any]]


def unit_vectors(encoded: str) -> Floats:
    vectors: Floats = np.frombuffer(b64decode(encoded), np.int8).reshape(-1, DIMENSIONS).astype(np.float32)
    return normalize(vectors) if len(vectors) else vectors


def read_contracts(work: Path) -> list[Contract]:
    with (work / "rarity.jsonl").open(encoding="utf-8") as lines:
        return [
            Contract(
                file=each["file"],
                filer=each["filer"],
                type=each["type"],
                split=each["split"],
                is_peer=each["isPeer"],
                vectors=unit_vectors(each["vectors"]),
                sentences=each["sentences"],
            )
            for each in map(json.loads, lines)
            if each["sentences"]
        ]
