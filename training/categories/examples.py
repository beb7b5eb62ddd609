"""Reads the exported sentences into arrays, with one row a sentence and one column a category."""

import json
from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from sklearn.preprocessing import normalize

from ..sparse import Bags, Floats

FOLDS = 5
CUAD_CATEGORIES = 38
FEWEST_WORDS, FEWEST_SETTINGS = 8, 8


@dataclass
class Examples:
    names: list[str]
    candidates: list[dict[str, Any]]
    folder: NDArray[np.str_]
    contract: NDArray[np.int64]
    fold: NDArray[np.int64]
    words: Bags
    setting: Bags
    vectors: Floats
    # CUAD's labels: those that the sentence overlaps, and those that it would match in CUAD's scoring.
    overlaps: NDArray[np.bool_]
    matches: NDArray[np.bool_]
    # Model labels: 1, 0, or NaN where there is none.
    read: Floats
    # The contract is among those on which the added categories are measured.
    held_out: NDArray[np.bool_]

    @property
    def in_cuad(self) -> NDArray[np.bool_]:
        return np.asarray(self.folder == "cuad/train")


def read_lines(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def read_examples(work: Path) -> Examples:
    names = [each["name"] for each in read_lines(work / "category-names.jsonl")]
    contracts = read_lines(work / "categories.jsonl")
    contract = np.repeat(np.arange(len(contracts)), [len(each["sentences"]) for each in contracts])
    sentences = [sentence for each in contracts for sentence in each["sentences"]]
    overlaps, matches = np.zeros((2, len(sentences), len(names)), bool)
    read = np.full(overlaps.shape, np.nan, np.float32)
    for row, sentence in enumerate(sentences):
        own = contracts[contract[row]]
        for touched in sentence["touched"]:
            column = names.index(own["spans"][touched["span"]])
            overlaps[row, column] = True
            matches[row, column] |= touched["how"] == "matches"
        if "read" in sentence:
            first = CUAD_CATEGORIES if own["file"].startswith("cuad/") else 0
            read[row, first:] = [name in sentence["read"] for name in names[first:]]
    vectors = np.stack([np.frombuffer(b64decode(each["vector"]), np.int8) for each in sentences])
    return Examples(
        names=names,
        candidates=[each["candidate"] for each in sentences],
        folder=np.array([each["file"].rpartition("/")[0] for each in contracts])[contract],
        contract=contract,
        fold=np.array([crc32(each["filer"].encode()) % FOLDS for each in contracts])[contract],
        words=Bags.of([each["words"] for each in sentences], FEWEST_WORDS),
        setting=Bags.of([each["setting"] for each in sentences], FEWEST_SETTINGS),
        vectors=normalize(vectors.astype(np.float32)),
        overlaps=overlaps,
        matches=matches,
        read=read,
        held_out=np.array([each["heldOut"] for each in contracts])[contract],
    )
