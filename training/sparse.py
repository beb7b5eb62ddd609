"""Turns the hashes that TypeScript exports into TF-IDF rows, and writes the same step as ONNX."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

import numpy as np
import onnx
import onnx.parser
from numpy.typing import NDArray
from onnx.numpy_helper import from_array
from scipy.sparse import csr_matrix
from sklearn.preprocessing import normalize

Floats = NDArray[np.float32]

# Row 0 stands for every unknown hash, and weighs nothing.
BAG = """
    {0}_rows = ai.onnx.ml.LabelEncoder <default_int64 = 0> ({0})
    {0}_rarity = Gather ({0}_idf, {0}_rows)
    {0}_unit = LpNormalization ({0}_rarity)
    {0}_scales = Gather ({0}_scale, {0}_rows)
    {0}_factors = Mul ({0}_unit, {0}_scales)
    {0}_chosen = Gather ({0}_table, {0}_rows)
    {0}_wide = Cast <to = 1> ({0}_chosen)
    {0}_sum = MatMul ({0}_factors, {0}_wide)
"""
HEADER = '<ir_version: 8, opset_import: ["" : 17, "ai.onnx.ml" : 2]>'


@dataclass
class Bags:
    """One row of unit length an example, over the hashes that are common enough to keep."""

    hashes: NDArray[np.int64]
    idf: Floats
    rows: csr_matrix

    @classmethod
    def of(cls, examples: Sequence[Sequence[int]], fewest: int) -> Self:
        hashes, columns, counts = np.unique(
            np.fromiter(chain.from_iterable(examples), np.int64), return_inverse=True, return_counts=True
        )
        starts = np.cumsum([0, *map(len, examples)], dtype=np.int32)
        idf = (1 + np.log(len(examples) / counts)).astype(np.float32)
        kept = counts >= fewest
        rows = csr_matrix((idf[columns], columns.astype(np.int32), starts))[:, kept]
        return cls(hashes[kept], idf[kept], normalize(rows))


def graph_with_bags(
    signature: str, body: str, tables: dict[str, tuple[Bags, Floats]], weights: dict[str, Floats]
) -> onnx.ModelProto:
    """In `body`, NAME_sum is the input NAME's row times its table, which is stored as int8 with a scale a row."""
    model = onnx.parser.parse_model(f"{HEADER} {signature} {{ {''.join(map(BAG.format, tables))} {body} }}")
    for name, (bags, table) in tables.items():
        padded = np.vstack([np.zeros_like(table[:1]), table])
        scale = np.maximum(np.abs(padded).max(axis=1), 1e-9) / 127
        model.graph.initializer.append(from_array(np.round(padded / scale[:, None]).astype(np.int8), f"{name}_table"))
        weights = weights | {f"{name}_scale": scale, f"{name}_idf": np.append(np.float32(0), bags.idf)}
        lookup = next(node for node in model.graph.node if node.output == [f"{name}_rows"])
        lookup.attribute.append(onnx.helper.make_attribute("keys_int64s", bags.hashes.tolist()))
        lookup.attribute.append(onnx.helper.make_attribute("values_int64s", range(1, len(padded))))
    model.graph.initializer.extend(from_array(each.astype(np.float32), name) for name, each in weights.items())
    onnx.checker.check_model(model)
    return model
