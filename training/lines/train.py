"""Trains the line classifier, and two more for the benchmarks: one without the rules, one without the dev split."""

import json
import sys
from pathlib import Path

import numpy as np

from ..manifest import update_manifest, weights_path
from .chain import Chain, Item, fit

PENALTY = 2.0
# A class with few examples, such as COMPANY_NUMBER, is left to the rules.
RULE_PRIOR = 3.0
RARE_RULE_PRIOR = 12.0
RARE = ["COMPANY_NUMBER", "EMAIL", "WEB", "PARTIES_HEADING", "NUMBER_ONLY"]
STEPS_A_UNIT = 16


def export(chain: Chain, path: Path) -> None:
    whole = np.round(chain.weights * STEPS_A_UNIT).astype(int)
    features = {
        name: [int(value) for label in np.flatnonzero(row) for value in (label, row[label])]
        for name, row in zip(chain.features, whole, strict=True)
        if row.any()
    }
    transitions = np.round(chain.transitions * STEPS_A_UNIT).astype(int).tolist()
    model = {"labels": chain.labels, "transitions": transitions, "features": features}
    path.write_text(json.dumps(model, separators=(",", ":")) + "\n", encoding="utf-8")


def main(work: Path, *only: str) -> None:
    with (work / "line-classes.jsonl").open(encoding="utf-8") as lines:
        contracts = [json.loads(line) for line in lines]
    labels = sorted({line["label"] for contract in contracts for line in contract["lines"] if line} | set(RARE))
    priors = {(f"rule tag {label}", label): RARE_RULE_PRIOR if label in RARE else RULE_PRIOR for label in labels}
    priors["rule tag SCHEDULE_TEXT", "CLAUSE_TEXT"] = RULE_PRIOR

    def documents(splits: set[str], rules: bool) -> list[list[Item | None]]:
        return [
            [
                line and (line["label"], [name for name in line["features"] if rules or not name.startswith("rule ")])
                for line in contract["lines"]
            ]
            for contract in contracts
            if contract["split"] in splits
        ]

    runs = {
        "shipped": (weights_path("line-classes", "weights.json"), {"train", "dev"}, True),
        "alone": (work / "lines-alone.json", {"train", "dev"}, False),
        "held-out": (work / "lines-held-out.json", {"train"}, True),
    }
    for name in only or runs:
        path, splits, rules = runs[name]
        export(fit(documents(splits, rules), labels, priors if rules else {}, PENALTY), path)
    update_manifest("line-classes", labels=labels)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
