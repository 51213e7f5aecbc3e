"""The universal tagger's head for slots that are given as text.

    v_s     = W_v [mean of the name; mean of the examples; mean of all words]      the slot's vector
    d_ts    = <W_q h_t, v_s>, in groups of dimensions
    m_tsk   = soft maximum of cos(h_t, h_p) over the words p in part k of the slot's text, at each encoder depth
    B_ts, I_ts = MLP(d_ts, m_(t-1)s, m_ts, m_(t+1)s, requested_s, h_t, v_s)

The utterance and the slot are encoded separately, so an edit to a slot needs no new pass over any utterance.
Shapes: E episodes, each with S slots of at most P words and B rows of at most T words. At inference, E is 1.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from boe_app.nn.encoder import DEPTH_COUNT
from boe_app.runtime.batching import pad_rows
from boe_app.runtime.features import Batch
from boe_app.runtime.slot_text import PART_COUNT
from boe_app.text.tokenization import Words

_GROUP_COUNT = 16
_KEY_WIDTH = 128
_HIDDEN_WIDTH = 96
_SHARPNESS = 10.0  # Of the soft maximum.
_MATCH_WIDTH = (DEPTH_COUNT + 1) * PART_COUNT  # The extra space compares spellings.
_MATCH_SCALE = 3.0
_INITIAL_LOGIT = -4.0
_MAX_CHUNK_SLOTS = 32  # Bounds the memory of the hidden layer.


class EncodedSlots(NamedTuple):
    vectors: Tensor  # [..., S, width]
    keys: Tensor  # [..., S, P, DEPTH_COUNT, _KEY_WIDTH]
    word_hashes: Tensor  # [..., S, P]
    part_weights: Tensor  # [..., S, P, PART_COUNT]: sums to 1 over P, or to 0 for an empty part

    @staticmethod
    def create_empty(slot_count: int, word_count: int, width: int) -> EncodedSlots:
        return EncodedSlots(
            torch.zeros(slot_count, width),
            torch.zeros(slot_count, word_count, DEPTH_COUNT, _KEY_WIDTH),
            torch.zeros(slot_count, word_count, dtype=torch.long),
            torch.zeros(slot_count, word_count, PART_COUNT),
        )

    @property
    def nbytes(self) -> int:
        return sum(tensor.nbytes for tensor in self)

    def select_slots(self, indices: Tensor) -> EncodedSlots:
        """Return the slots at `indices` [E, S]."""
        return EncodedSlots(*(tensor[indices] for tensor in self))


def hash_words(rows: Sequence[Words]) -> Tensor:
    """Return a case-insensitive hash of each word without its run mark [rows, T], padded with -1."""
    return pad_rows([[zlib.crc32(word.strip().casefold().encode()) for word in row] for row in rows], -1)


def hash_batch_words(batch: Batch) -> Tensor:
    return hash_words([batch.features.encoder_rows[row] for row in batch.rows])


class SlotTextHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.key_projection = nn.Parameter(torch.randn(DEPTH_COUNT, width, _KEY_WIDTH) / width**0.5)
        self.query_projection = nn.Linear(width, width)
        self.vector_projection = nn.Linear(3 * width, width)
        feature_width = _GROUP_COUNT + 3 * _MATCH_WIDTH + 2
        self.pair_projection = nn.Linear(feature_width, _HIDDEN_WIDTH + 2)  # The last two bypass the hidden layer.
        self.word_bias = nn.Linear(width, _HIDDEN_WIDTH, bias=False)
        self.slot_bias = nn.Linear(width, _HIDDEN_WIDTH, bias=False)
        self.output = nn.Linear(_HIDDEN_WIDTH, 2)
        # From [B-, I-] to [the same slot's B-, its I-, another slot's B-].
        self.transitions = nn.Parameter(torch.zeros(2, 3))
        with torch.no_grad():
            # The dot product starts as the base encoder's own similarity.
            self.query_projection.weight[:] = torch.eye(width)
            self.vector_projection.weight[:] = torch.eye(width).repeat(1, 3) / 3
            self.output.bias[:] = _INITIAL_LOGIT

    def encode_slots(self, embeddings: Tensor, word_hashes: Tensor, parts: Tensor) -> EncodedSlots:
        """`embeddings` is [S, P, DEPTH_COUNT, width], and `parts` [S, P] is `SlotText.parts` padded with 0."""
        is_in_part = (parts[..., None] >> torch.arange(PART_COUNT, device=parts.device) & 1).float()
        pooled_parts = torch.stack([is_in_part[..., 0], is_in_part[..., 2], (parts > 0).float()], dim=1)
        means = functional.normalize(pooled_parts, p=1, dim=2) @ embeddings[:, :, -1]
        vectors = self.vector_projection(means.flatten(1))
        part_weights = functional.normalize(is_in_part, p=1, dim=1)
        return EncodedSlots(vectors, self._compute_keys(embeddings), word_hashes, part_weights)

    def compute_logits(
        self, embeddings: Tensor, word_hashes: Tensor, requested: Tensor | None, slots: EncodedSlots
    ) -> Tensor:
        """As `forward` for one episode, whose tensors lack the dimension E."""
        if requested is None:
            requested = torch.zeros(len(embeddings), len(slots.vectors), 2)
        inputs = (tensor[None].to(embeddings.device) for tensor in (embeddings, word_hashes, requested))
        logits: Tensor = self(*inputs, EncodedSlots(*(tensor[None] for tensor in slots)))[0]
        return logits

    def forward(self, embeddings: Tensor, word_hashes: Tensor, requested: Tensor, slots: EncodedSlots) -> Tensor:
        """Return each label's logit against O [E, B, T, L].

        `embeddings` is [E, B, T, DEPTH_COUNT, width], `word_hashes` [E, B, T] and `requested` [E, B, S, 2].
        """
        states = embeddings[..., -1, :]
        queries = self.query_projection(states).unflatten(-1, (_GROUP_COUNT, -1))
        keys, word_bias = self._compute_keys(embeddings), self.word_bias(states)[:, :, :, None]
        request_flags = _MATCH_SCALE * requested[:, :, None].expand(-1, -1, states.shape[2], -1, -1)
        chunk_logits = []
        for start in range(0, requested.shape[2], _MAX_CHUNK_SLOTS):
            columns = slice(start, start + _MAX_CHUNK_SLOTS)
            chunk = EncodedSlots(*(tensor[:, columns] for tensor in slots))
            vectors = chunk.vectors.unflatten(-1, (_GROUP_COUNT, -1))
            products = torch.einsum("ebtgd,esgd->ebtsg", queries, vectors) / queries.shape[-1] ** 0.5
            matches = _compute_matches(keys, word_hashes, chunk)
            padded = functional.pad(matches, (0, 0, 0, 0, 1, 1))
            features = [products, padded[:, :, :-2], matches, padded[:, :, 2:], request_flags[:, :, :, columns]]
            hidden, logits = self.pair_projection(torch.cat(features, dim=4)).split([_HIDDEN_WIDTH, 2], dim=4)
            hidden = hidden + word_bias + self.slot_bias(chunk.vectors)[:, None, None]
            chunk_logits.append(logits + self.output(functional.gelu(hidden)))
        return functional.pad(torch.cat(chunk_logits, dim=3).flatten(3), (1, 0))

    def get_transitions(self, slot_count: int) -> Tensor:
        """Return [L, L]."""
        other_slot = functional.pad(self.transitions[:, 2:], (0, 1))
        same_slot = (self.transitions[:, :2] - other_slot).contiguous()
        identity = torch.eye(slot_count, device=same_slot.device)
        return functional.pad(torch.kron(identity, same_slot) + other_slot.repeat(slot_count, slot_count), (1, 0, 1, 0))

    def _compute_keys(self, embeddings: Tensor) -> Tensor:
        return functional.normalize(torch.einsum("...kw,kwd->...kd", embeddings, self.key_projection), dim=-1)


def _compute_matches(keys: Tensor, word_hashes: Tensor, slots: EncodedSlots) -> Tensor:
    """Return m [E, B, T, S, _MATCH_WIDTH], which is 0 for padding."""
    cosines = torch.einsum("enkd,espkd->esknp", keys.flatten(1, 2), slots.keys)
    weights = slots.part_weights[:, :, None]
    # The constant is the result for an empty part: a cosine of 0.
    soft_maxima = ((_SHARPNESS * cosines).exp() @ weights + 1).log() / _SHARPNESS
    is_equal = word_hashes.flatten(1)[:, None, None, :, None] == slots.word_hashes[:, :, None, None]
    exact_matches = (is_equal.float() @ weights > 0).float()
    matches = torch.cat([soft_maxima, exact_matches], dim=2).permute(0, 3, 1, 2, 4).flatten(3)
    is_word = (word_hashes >= 0)[..., None, None]
    return _MATCH_SCALE * torch.unflatten(matches, 1, word_hashes.shape[1:]) * is_word
