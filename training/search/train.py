"""Trains what a search says of the contract sentences that answer it: a step towards their vectors, and their words."""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from scipy.sparse import csr_matrix
from torch import Tensor, nn

from ..manifest import update_manifest, weights_path
from ..rarity.contracts import DIMENSIONS, Contract, read_contracts, unit_vectors
from ..sentence_scorer import SentenceScorer
from ..sparse import Bags

HIDDEN, EPOCHS, FEWEST = 256, 10, 4
WORDS = 2000
RIVALS = 32
SHARPNESS = 20
# Small changes keep a search for something that no contract here has near its own words.
STEP_COST, WORD_COST = 0.4, 0.015


def words_in(contract: Contract, columns: dict[int, int]) -> csr_matrix:
    """A row for each sentence, weighted as in questions/search/ranked.ts."""
    cells = [
        (0.3 * len(sentence["words"]) ** -0.35, row, columns[word])
        for row, sentence in enumerate(contract.sentences)
        for word in sentence["words"]
        if word in columns
    ]
    weights, *places = zip(*cells, strict=True)
    return csr_matrix((weights, tuple(places)), (len(contract.sentences), WORDS), np.float32)


def main(work: Path) -> None:
    torch.manual_seed(0)
    contracts = {each.file: each for each in read_contracts(work)}
    with (work / "search.jsonl").open(encoding="utf-8") as lines:
        searches = [json.loads(line) for line in lines]
    answers = [
        (each["file"], [sentence["start"] for sentence in contracts[each["file"]].sentences].index(each["start"]))
        for each in searches
    ]
    counts = Counter(word for file, row in answers for word in contracts[file].sentences[row]["words"])
    columns = {word: i for i, (word, _) in enumerate(counts.most_common(WORDS))}
    words = {file: words_in(contracts[file], columns) for file in {file for file, _ in answers}}
    vectors = np.vstack([unit_vectors(each["vectors"]) for each in searches])
    chance = np.random.default_rng(0)

    def loss_of(outputs: Tensor, rows: list[int]) -> Tensor:
        """The answer must come before other sentences of its contract, but for those that say the same."""
        steps, weights = outputs[:, :DIMENSIONS], outputs[:, DIMENSIONS:]
        drawn = [
            (file, [place, *chance.integers(len(contracts[file].vectors), size=RIVALS)])
            for file, place in (answers[row] for row in rows)
        ]
        sentences = torch.from_numpy(np.stack([contracts[file].vectors[places] for file, places in drawn]))
        worded = torch.from_numpy(np.stack([words[file][places].toarray() for file, places in drawn]))
        moved = nn.functional.normalize(torch.from_numpy(vectors[rows]) + steps)
        is_same = (sentences @ sentences[:, 0, :, None])[:, :, 0] > 0.9
        is_same[:, 0] = False
        fits = (sentences @ moved[:, :, None] + worded @ weights[:, :, None])[:, :, 0].masked_fill(is_same, -1)
        cost = STEP_COST * steps.square().sum() + WORD_COST * weights.square().sum()
        return cost - (SHARPNESS * fits).log_softmax(1)[:, 0].sum()

    bags = Bags.of([each["words"] for each in searches], FEWEST)
    network = SentenceScorer(bags, vectors, HIDDEN, DIMENSIONS + WORDS)
    for weight in network.out.parameters():
        nn.init.zeros_(weight)
    network.learn(list(range(len(searches))), loss_of, EPOCHS)
    network.export(weights_path("search"), "Identity")
    update_manifest("search", words=" ".join(map(str, columns)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
