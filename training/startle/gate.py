"""Trains the quick model that reads every sentence, from the graded ones and from the reader's scores of others."""

import json
import random
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from torch import Tensor, nn

from ..manifest import update_manifest, weights_path
from ..rarity.contracts import read_contracts, unit_vectors
from ..sentence_scorer import SentenceScorer
from ..sparse import Bags
from .examples import TARGETS, Example, is_held_out, read_examples
from .reader import CLS, MOST_TOKENS, SEP

HIDDEN, EPOCHS, FEWEST = 24, 5, 4
SENTENCES_A_CONTRACT = 30
# The share of real contracts' tokens that the reader is given.
PASSED = 0.09


def read_by_reader(work: Path) -> list[Example]:
    """Sentences of the training and dev contracts, with the reader's chances as their targets."""
    saved = work / "startle-read.json"
    if not saved.exists():
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        reader = onnxruntime.InferenceSession(weights_path("startle", "reader.onnx"), options)
        read = []
        for contract in read_contracts(work):
            rows = range(len(contract.sentences) if contract.split != "probe" else 0)
            for row in random.Random(contract.file).sample(rows, min(len(rows), SENTENCES_A_CONTRACT)):
                sentence = contract.sentences[row]
                [[log_odds]] = reader.run(None, {"input_ids": [[CLS, *sentence["ids"][:MOST_TOKENS], SEP]]})
                targets = (1 / (1 + np.exp(-log_odds))).tolist()
                vector = contract.vectors[row].astype(float).round(4).tolist()
                read.append(
                    sentence | {"file": contract.file, "split": contract.split, "targets": targets, "vector": vector}
                )
        saved.write_text(json.dumps(read), encoding="utf-8")
    examples: list[Example] = json.loads(saved.read_text(encoding="utf-8"))
    return examples


def main(work: Path) -> None:
    torch.manual_seed(0)
    examples = read_by_reader(work) + [
        each
        | {
            "split": "held out" if is_held_out(each) else "train",
            "targets": TARGETS[each["grade"]],
            "vector": unit_vectors(each["vectors"])[0],
        }
        for each in read_examples(work)
    ]
    targets = torch.tensor([each["targets"] for each in examples])

    def loss_of(log_odds: Tensor, rows: list[int]) -> Tensor:
        return nn.functional.binary_cross_entropy_with_logits(log_odds, targets[rows], reduction="sum")

    def rows_of(split: str) -> list[int]:
        return [row for row, each in enumerate(examples) if each["split"] == split]

    bags = Bags.of([each["words"] for each in examples], FEWEST)
    network = SentenceScorer(bags, np.array([each["vector"] for each in examples], np.float32), HIDDEN, 2)
    network.learn(rows_of("train"), loss_of, EPOCHS)
    network.export(weights_path("startle", "gate.onnx"), "Identity")

    tokens = [len(examples[row]["ids"]) for row in rows_of("dev")]
    threshold = float(np.quantile(network(rows_of("dev"))[:, 1], 1 - PASSED, weights=tokens, method="inverted_cdf"))
    update_manifest("startle", threshold=round(threshold, 3))
    for source in ("written", "edited"):
        rows = [row for row in rows_of("held out") if (examples[row]["source"], examples[row]["grade"]) == (source, 3)]
        print(f"{source} startling sentences let through: {(network(rows)[:, 1] >= threshold).float().mean():.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
