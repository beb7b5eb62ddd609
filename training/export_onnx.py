"""Exports a network as int8 ONNX that takes one unpadded input."""

from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn


def export_onnx(network: nn.Module, inputs: dict[str, Tensor], outputs: dict[str, bool], path: Path) -> None:
    """`outputs` says of each output whether it has a row for each token, as the first input does."""
    tokens = next(iter(inputs.values())).shape[1]
    axes = {name: {1: "tokens" if sample.shape[1] == tokens else name} for name, sample in inputs.items()}
    axes |= {name: {1: "tokens"} for name, varies in outputs.items() if varies}
    with TemporaryDirectory() as folder:
        full_precision = Path(folder) / "model.onnx"
        torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            full_precision,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights, because eight can saturate on processors with AVX2 but no VNNI.
        quantize_dynamic(full_precision, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
    onnx.checker.check_model(path)
