"""The element network: an encoder that also sees each word's case and place, under a linear-chain CRF."""

import torch
from torch import Tensor, nn
from transformers import AutoModel

TAGS = 11  # As in ingest/contracts/elements/tags.ts.
LABELS = 1 + 2 * TAGS
MARKS = 80  # Rows of the table in ingest/contracts/elements/windows.ts.
NEVER = -1e4


class ElementNetwork(nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            base, add_pooling_layer=False, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.marks = nn.Embedding(MARKS, width)
        nn.init.zeros_(self.marks.weight)
        self.scores = nn.Sequential(nn.Dropout(0.1), nn.Linear(width, 256), nn.GELU(), nn.Linear(256, LABELS))
        self.moves = nn.Parameter(torch.zeros(LABELS, LABELS))
        # A span goes on only from its own beginning or inside.
        self.barred = torch.tensor(
            [[to > 0 and to % 2 == 0 and at not in (to - 1, to) for to in range(LABELS)] for at in range(LABELS)]
        )

    def forward(self, input_ids: Tensor, marks: Tensor, mask: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Scores [batch, token, label], and the score of each move [label, label]."""
        words = self.encoder.embeddings.word_embeddings(input_ids) + self.marks(marks).sum(2)
        states = self.encoder(inputs_embeds=words, attention_mask=mask).last_hidden_state
        return self.scores(states), self.moves.masked_fill(self.barred, NEVER)


def log_partition(scores: Tensor, moves: Tensor) -> Tensor:
    """The log of the summed weights of all labellings that have an O before and after them."""
    peaks = scores.detach().amax(2, keepdim=True)
    weights, steps = (scores - peaks).double().exp(), moves.double().exp()
    state = torch.eye(LABELS, dtype=torch.double)[[0] * len(scores)]
    totals = []
    for own in weights.unbind(1):
        state = (state @ steps) * own
        totals.append(state.sum(1, keepdim=True))
        state = state / totals[-1]
    return (torch.cat(totals, 1).log().sum(1) + (state @ steps)[:, 0].log()).float() + peaks.sum((1, 2))
