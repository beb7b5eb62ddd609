"""Reads the tagger's inputs, and varies them by swapping values between contracts."""

import json
import random
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

SWAPPED = 0.3
PLAIN_KEPT = 0.4  # The share of inputs with no element that an epoch sees.
DATE_TAGS = (3, 4, 5, 6)
TITLE_TAG = 0
WRAPPED = 10  # The mark of a word after a line break. Higher ones open a sentence.


class Word(NamedTuple):
    ids: tuple[int, ...]
    marks: tuple[int, ...]  # Its case, what comes before it, and then its sentence's place.
    allowed: int  # A bit for each label that it may have.


Window = list[Word]


def read_windows(path: Path, contracts: int | None) -> list[Window]:
    with path.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    return [
        [Word(tuple(ids), tuple(marks), bits) for ids, marks, bits in zip(*columns, strict=True)]
        for row in rows
        if contracts is None or row["rank"] < contracts
        for columns in [(row["ids"], row["marks"], row["allowed"])]
    ]


def spans_of(window: Window) -> list[tuple[int, int, int]]:
    """The tag, start and end of each labelled span."""
    spans = []
    for i, word in enumerate(window):
        label = word.allowed.bit_length() - 1
        if word.allowed & 1:
            continue
        if label % 2:
            spans.append((label // 2, i, i + 1))
        else:
            spans[-1] = (*spans[-1][:2], i + 1)
    return spans


def pool_of(tag: int) -> int:
    return DATE_TAGS[0] if tag in DATE_TAGS else tag


def varied(windows: list[Window], chance: random.Random) -> list[Window]:
    """One epoch's inputs. Swapped values make the tagger go by the words around a value, and not learn it."""
    distinct: dict[int, dict[object, Window]] = defaultdict(dict)
    for window in windows:
        for tag, start, end in spans_of(window):
            distinct[pool_of(tag)][tuple(word.ids for word in window[start:end])] = window[start:end]
    pools = {tag: list(values.values()) for tag, values in distinct.items()}

    def swap(window: Window) -> Window:
        words = list(window)
        for tag, start, end in reversed(spans_of(window)):
            if chance.random() < (SWAPPED / 2 if tag == TITLE_TAG else SWAPPED):
                old = window[start]
                words[start:end] = [
                    Word(
                        ids,
                        (marks[0], min(marks[1], WRAPPED) if i else old.marks[1], *old.marks[2:]),
                        old.allowed << (i > 0),
                    )
                    for i, (ids, marks, _) in enumerate(chance.choice(pools[pool_of(tag)]))
                ]
        return words

    return [swap(window) for window in windows if spans_of(window) or chance.random() < PLAIN_KEPT]
