"""Trains the teacher on the labelled sentences, then has it label every exported sentence."""

import random
import sys
from dataclasses import replace
from pathlib import Path

import torch
from transformers import AutoTokenizer

from .examples import Example, batches, predict, read_examples
from .fit import fit
from .losses import label_loss
from .network import CausalNetwork

BASE = "FacebookAI/roberta-base"


def in_teacher_tokens(examples: list[Example]) -> list[Example]:
    tokenizer = AutoTokenizer.from_pretrained(BASE, add_prefix_space=True)
    converted = []
    for example in examples:
        encoding = tokenizer(example.words, is_split_into_words=True)
        owners = encoding.word_ids()
        first_tokens = [owners.index(word) for word in range(len(example.words))]
        converted.append(replace(example, ids=encoding["input_ids"], first_tokens=first_tokens))
    return converted


def main(work: Path) -> None:
    torch.manual_seed(0)
    network = CausalNetwork(BASE)
    labelled = in_teacher_tokens(read_examples(work / "causal-labelled.jsonl"))
    fit(network, labelled, label_loss, work / "teacher.pt", epochs=6, rate=4e-5, batch_size=16)

    everything = labelled + in_teacher_tokens(read_examples(work / "causal-unlabelled.jsonl"))
    with torch.no_grad():
        for batch in batches(everything, 32, random.Random(0)):
            for example, (presence, marks) in zip(batch, predict(network, batch), strict=True):
                example.taught = (presence.clone(), marks.clone())
    torch.save([example.taught for example in everything], work / "taught.pt")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
