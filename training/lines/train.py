"""Trains the line classifier, and two more for the benchmarks: one without the rules, one without the dev split."""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np

from ..manifest import update_manifest, weights_path
from .chain import Chain, Item, fit

PENALTY = 1.0
RULE_PRIOR = 2.0
# A class with few examples is left to the rules.
RARE_RULE_PRIOR = 16.0
RARE_BIAS = -5.0
RARE = ["COMPANY_NUMBER", "EMAIL", "WEB", "PHONE", "FAX", "PARTIES_HEADING", "NUMBER_ONLY"]
STEPS_A_UNIT = 16
BAN = -20.0
RUNNING_TEXT = ["CLAUSE_TEXT", "DEFINITION", "RECITAL", "PARTY", "OPERATIVE_OPENING"]
# The only classes that a line with one of these features may have.
ALLOWED = {
    "rule binds": [*RUNNING_TEXT, "EXECUTION", "PRELIMINARY"],
    "rule binds in the body": ["CLAUSE_TEXT", "DEFINITION", "RECITAL", "OPERATIVE_OPENING"],
    "rule binds under a number": RUNNING_TEXT,
    "rule in a numbered clause": [
        *RUNNING_TEXT,
        "CLAUSE_HEADING",
        "CONTENTS_ENTRY",
        "SCHEDULE_ITEM",
        "ADDRESS",
        "NOTE",
        "NOISE",
    ],
    "rule long": [*RUNNING_TEXT, "EXECUTION", "PRELIMINARY", "NOTE", "CONTENTS_ENTRY", "SCHEDULE_ITEM", "ADDRESS"],
    "rule bullet": [*RUNNING_TEXT, "SCHEDULE_ITEM", "CONTENTS_ENTRY", "NOISE", "NOTE", "PRELIMINARY"],
    "rule heads sub-clauses": ["CLAUSE_HEADING", "CONTENTS_ENTRY", "RECITALS_HEADING", "PARTIES_HEADING"],
}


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


def item_of(line: dict[str, Any] | None, rules: bool) -> Item | None:
    """A line whose label is banned is left out: no weights could fit it."""
    if not line or (
        rules and any(line["label"] not in ALLOWED.get(name, [line["label"]]) for name in line["features"])
    ):
        return None
    return line["label"], [name for name in line["features"] if rules or not name.startswith("rule ")]


def main(work: Path, *only: str) -> None:
    with (work / "line-classes.jsonl").open(encoding="utf-8") as lines:
        contracts = [json.loads(line) for line in lines]
    labels = sorted({line["label"] for contract in contracts for line in contract["lines"] if line} | set(RARE))
    priors = {(f"rule tag {label}", label): RARE_RULE_PRIOR if label in RARE else RULE_PRIOR for label in labels}
    priors["rule tag SCHEDULE_TEXT", "CLAUSE_TEXT"] = RULE_PRIOR
    priors |= {("bias", label): RARE_BIAS for label in RARE}
    priors |= {(name, label): BAN for name, allowed in ALLOWED.items() for label in labels if label not in allowed}

    def documents(splits: set[str], rules: bool) -> list[list[Item | None]]:
        return [[item_of(line, rules) for line in each["lines"]] for each in contracts if each["split"] in splits]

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
