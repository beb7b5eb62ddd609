"""Exports the network as int8 ONNX that takes one unpadded sentence."""

from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from .network import CausalNetwork


def export(network: CausalNetwork, full_precision: Path, quantised: Path) -> None:
    network.encoder.set_attn_implementation("eager")
    torch.onnx.export(
        network.eval(),
        (torch.tensor([[101, 2009, 4565, 1012, 102]]),),
        full_precision,
        input_names=["input_ids"],
        output_names=["presence", "marks"],
        dynamic_axes={"input_ids": {1: "tokens"}, "marks": {1: "tokens"}},
        opset_version=17,
        dynamo=False,
    )
    # Seven-bit weights, because eight can saturate on processors with AVX2 but no VNNI.
    quantize_dynamic(full_precision, quantised, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
    onnx.checker.check_model(quantised)
