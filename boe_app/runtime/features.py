"""The outputs of the frozen networks for some utterances: the whole input of a domain's networks.

Shapes: N words in total, in order; B rows of at most T words; S slots of the domain, with L = 1 + 2S labels.
A tensor from a network that was not run has a width of 0.
The prior is the lattice of `logits` and `transitions`: the scores of the domain's labels before any training.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import torch
from torch import Tensor

from boe_app.runtime.batching import batch_by_length, pad_rows
from boe_app.runtime.lattice import Lattice, expand_to_labels
from boe_app.text.spans import Utterance
from boe_app.text.tokenization import Word, Words, align_spans

CHARACTER_BUCKETS = 256
SHAPE_COUNT = 7
_MAX_CHARACTERS = 10
_MAX_BATCH_WORDS = 2048


@dataclass(frozen=True)
class Features:
    utterances: Sequence[Utterance]
    words: list[list[Word]]
    encoder_rows: list[Words]
    rule_logits: Tensor  # [N, L]: from word lists, patterns and short answers alone
    domain_embeddings: Tensor  # [N, embedding width]: from the domain's fine-tuned encoder
    embeddings: Tensor  # [N, embedding width]
    expert_states: Tensor  # [N, expert width]: h^E
    source_probabilities: Tensor  # [N, source width]: for each label of the universal tagger and published experts
    logits: Tensor  # [N, L]: each label's prior logit against O
    transitions: Tensor  # [L, L]
    has_prior: list[bool]
    """For each slot, whether it has a prior. If not, its `logits` are `MASKED_LOGIT`."""

    @cached_property
    def lengths(self) -> Tensor:
        return torch.tensor([len(words) for words in self.words], dtype=torch.long)

    @cached_property
    def offsets(self) -> Tensor:
        return self.lengths.cumsum(0) - self.lengths

    @cached_property
    def folded_words(self) -> list[Words]:
        return [tuple(word.text.casefold() for word in words) for words in self.words]

    @cached_property
    def shapes(self) -> Tensor:
        """[N, SHAPE_COUNT]: letter case, character class and adjacent white space, which the encoder discards."""
        flags = torch.tensor([flags for words in self.words for flags in _encode_shapes(words)], dtype=torch.long)
        return (flags[:, None] >> torch.arange(SHAPE_COUNT) & 1).float()

    @cached_property
    def characters(self) -> tuple[Tensor, Tensor]:
        """The zero-padded character ids of each distinct word [W, C], and each word's index into them [N]."""
        vocabulary: dict[str, int] = {}
        indices = [vocabulary.setdefault(word.text, len(vocabulary)) for words in self.words for word in words]
        return pad_rows([_encode_characters(word) for word in vocabulary], 0), torch.tensor(indices)

    def iter_batches(self) -> Iterator[Batch]:
        """Yield the non-empty rows, in batches of similar length."""
        for rows in batch_by_length(self.lengths.tolist(), _MAX_BATCH_WORDS):
            if non_empty_rows := [row for row in rows if self.words[row]]:
                yield Batch(self, non_empty_rows)

    def get_gold_labels(self, slots: Sequence[str]) -> Tensor:
        """Return each word's annotated label [N]. Spans of other slots count as O."""
        slot_indices = {slot: index for index, slot in enumerate(slots)}
        labels = [0] * len(self.embeddings)
        for offset, words, utterance in zip(self.offsets.tolist(), self.words, self.utterances, strict=True):
            spans = (span for span in utterance.spans or () if span.label in slot_indices)
            for first, last, slot in align_spans(words, spans):
                labels[offset + first : offset + last] = [2 + 2 * slot_indices[slot]] * (last - first)
                labels[offset + first] -= 1
        return torch.tensor(labels, dtype=torch.long)

    def get_coverage_mask(self, slots: Sequence[str]) -> Tensor:
        """Return whether each row was annotated for each slot [rows, S]."""
        return torch.tensor([[row.covers_slot(slot) for slot in slots] for row in self.utterances], dtype=torch.bool)

    def get_candidate_mask(self, slots: Sequence[str]) -> Tensor:
        """Return the labels [N, L] that each word's annotation confirms or rules out.

        A marked span is certain, so every label is a candidate there. An unmarked word may still be a value of a slot
        that its row does not cover, so only O and the covered slots are.
        """
        is_covered = self.get_coverage_mask(slots).repeat_interleave(self.lengths, dim=0)
        is_marked = self.get_gold_labels(slots)[:, None] > 0
        return expand_to_labels(is_covered | is_marked, True)

    def decode_prior(self) -> Tensor:
        """Return each word's label on the prior's best path [N]."""
        labels = torch.zeros(len(self.embeddings), dtype=torch.long)
        for batch in self.iter_batches():
            batch.scatter(batch.get_prior().decode_labels(), labels)
        return labels


class Batch:
    """Non-empty rows of `features`, padded to one length by repeating each row's first word."""

    def __init__(self, features: Features, rows: list[int]) -> None:
        self.features = features
        self.rows = rows
        self.lengths = features.lengths[rows]
        positions = torch.arange(int(self.lengths.max()))
        self.is_word = positions < self.lengths[:, None]  # [B, T]
        self.word_indices = features.offsets[rows, None] + positions * self.is_word  # [B, T]

    def gather(self, values: Tensor) -> Tensor:
        """Return this batch's part [B, T, ...] of `values` [N, ...]."""
        return values.index_select(0, self.word_indices.flatten()).view(*self.word_indices.shape, *values.shape[1:])

    def scatter(self, values: Tensor, output: Tensor) -> None:
        """Write `values` [B, T, ...] to this batch's part of `output` [N, ...]."""
        output[self.word_indices[self.is_word]] = values.to(output)[self.is_word]

    @property
    def requested(self) -> list[tuple[str, ...]]:
        return [self.features.utterances[row].requested for row in self.rows]

    def get_prior(self) -> Lattice:
        return Lattice(self.gather(self.features.logits), self.features.transitions.clone(), self.lengths)


def encode_requested_slots(slots: Sequence[str], requested: Sequence[Collection[str | None]]) -> Tensor | None:
    """Return [B, S, 2]: whether each slot was requested, and whether only others were. None if no row has a request."""
    if not any(requested):
        return None
    is_requested = torch.tensor([[slot in names for slot in slots] for names in requested], dtype=torch.bool)
    has_request = torch.tensor([bool(names) for names in requested])[:, None]
    return torch.stack([is_requested, ~is_requested & has_request], dim=2).float()


def _encode_shapes(words: Sequence[Word]) -> list[int]:
    is_joined = [False, *(left.end == right.start for left, right in pairwise(words)), False]
    return [
        _encode_shape(word.text) | is_joined[index] << 5 | is_joined[index + 1] << 6 for index, word in enumerate(words)
    ]


@lru_cache(maxsize=2**16)
def _encode_shape(word: str) -> int:
    flags = (word.islower(), word.istitle(), word.isupper(), word.isdigit(), not word.isalnum())
    return sum(flag << bit for bit, flag in enumerate(flags))


@lru_cache(maxsize=2**16)
def _encode_characters(word: str) -> list[int]:
    affix_length = _MAX_CHARACTERS // 2
    characters = word if len(word) <= _MAX_CHARACTERS else word[:affix_length] + word[-affix_length:]
    return [1 + ord(character) % (CHARACTER_BUCKETS - 1) for character in characters]
