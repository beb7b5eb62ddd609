"""Updates what training decides in a model's manifest. The rest of it is written by hand."""

import json
from pathlib import Path

MODELS = Path(__file__).parent.parent / "models"


def weights_path(name: str, file: str = "model.onnx") -> Path:
    (MODELS / name).mkdir(exist_ok=True)
    return MODELS / name / file


def update_manifest(name: str, **fields: object) -> None:
    path = MODELS / name / "manifest.json"
    known = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    path.write_text(json.dumps(known | fields, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
