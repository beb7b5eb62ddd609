"""Writes the ONNX graph that multiplies two sets of int8 vectors. It has no weights."""

import onnx
import onnx.parser

from .manifest import weights_path

GRAPH = """
<ir_version: 8, opset_import: ["" : 17]>
dot_products (int8[A, D] a, int8[B, D] b) => (float[A, B] dots) {
    left = Cast <to = 1> (a)
    right = Cast <to = 1> (b)
    dots = Gemm <transB = 1> (left, right)
}
"""

if __name__ == "__main__":
    onnx.save(onnx.parser.parse_model(GRAPH), weights_path("dot-products"))
