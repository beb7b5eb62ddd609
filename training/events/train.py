"""Fits the trees that judge whether two mentions are one happening."""

import json
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier

from ..manifest import weights_path

WEIGHTS = {"judged": 3.0, "stories": 1.0, "strangers": 0.03, "ecb": 0.5}


def nested(nodes: NDArray[np.void], index: int, names: list[str]) -> object:
    """A tree as `inference/loadTrees.ts` reads it."""
    node = nodes[index]
    if node["is_leaf"]:
        return round(float(node["value"]), 4)
    branches = [nested(nodes, node[side], names) for side in ("left", "right")]
    return [names[node["feature_idx"]], round(float(node["num_threshold"]), 5), *branches]


def main(work: Path) -> None:
    with (work / "event-pairs.jsonl").open(encoding="utf-8") as lines:
        directions, *pairs = map(json.loads, lines)
    # Few of the examples are real news, so each feature is held to the direction that it must have anywhere.
    model = HistGradientBoostingClassifier(
        max_iter=130,
        learning_rate=0.09,
        max_depth=4,
        min_samples_leaf=40,
        l2_regularization=5.0,
        max_features=0.4,
        monotonic_cst=list(directions.values()),
        early_stopping=False,
        random_state=0,
    )
    features = np.array([pair["features"] for pair in pairs])
    model.fit(features, [pair["same"] for pair in pairs], sample_weight=[WEIGHTS[pair["set"]] for pair in pairs])
    trees = [nested(tree.nodes, 0, list(directions)) for [tree] in model._predictors]
    fitted = {"baseline": round(float(model._baseline_prediction.item()), 4), "trees": trees}
    weights_path("same-event", "trees.json").write_text(json.dumps(fitted, separators=(",", ":")), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
