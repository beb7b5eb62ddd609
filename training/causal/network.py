"""The causal network: an encoder with a few relation slots, each a set of pointers into the words."""

from torch import Tensor, nn
from transformers import AutoModel

SLOTS = 3
POINTERS = 4  # Cause start, cause end, effect start, effect end.
CHANNELS = POINTERS + 1  # The last one says whether a word is part of the slot's signal.


class CausalNetwork(nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(base, add_pooling_layer=False)
        # A few thousand sentences cannot improve the vocabulary, and updating it is most of a step.
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.presence = nn.Sequential(nn.Dropout(0.1), nn.Linear(width, SLOTS))
        self.marks = nn.Sequential(nn.Dropout(0.1), nn.Linear(width, 384), nn.GELU(), nn.Linear(384, SLOTS * CHANNELS))

    def forward(self, input_ids: Tensor, mask: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Logits that each slot holds a relation [batch, slot], and marks [batch, token, slot * channel]."""
        states = self.encoder(input_ids=input_ids, attention_mask=mask).last_hidden_state
        return self.presence(states[:, 0]), self.marks(states)
