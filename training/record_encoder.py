"""Records what the reference tokenizer and encoder give, for test/inference/models.test.ts."""

import json
from pathlib import Path

from sentence_transformers import SentenceTransformer

TEXTS = [
    "The Executive's non-compete lasts twelve (12) months, i.e. until 12/31/2025.",
    "Café Zürich paid €1,200.50 for naïve unaffordability.",
    "Storm Odrin closed\n  Port Selden; 東京 markets fell 3%!",
]


def main() -> None:
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    records = []
    for text in TEXTS:
        encoding = model.tokenizer(text, return_offsets_mapping=True)
        starts = [start for start, _ in encoding["offset_mapping"]]
        vector = [round(float(value), 3) for value in model.encode(text)]
        records.append({"text": text, "ids": encoding["input_ids"], "starts": starts, "vector": vector})
    path = Path(__file__).parent.parent / "test/inference/recording.json"
    path.write_text(json.dumps(records, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
