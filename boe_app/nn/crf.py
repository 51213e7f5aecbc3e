"""Jha et al.'s CRF (section 2.3) and CRF-BoE (section 2.4), whose features include the experts' predicted labels.

CRFsuite trains the weights. Inference uses `Lattice`, so a CRF is constrained and saved like any other network.
"""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

import torch
from torch import nn

from boe_app.runtime.features import Batch
from boe_app.runtime.lattice import Lattice, expand_to_labels
from boe_app.runtime.protocols import ExpertLabels, PredictExpertLabels, Scores
from boe_app.schema.model_specs import NetworkType
from boe_app.schema.slots import Slot
from boe_app.utils.serialization import stored_as

_WINDOW = 3
# Word offsets: the n-grams of up to three words within the window on either side, and two skip bigrams.
_NGRAMS = [
    *(tuple(range(start, start + size)) for size in (1, 2, 3) for start in range(-_WINDOW, _WINDOW + 2 - size)),
    (-2, 0),
    (0, 2),
]

type FeatureHashes = list[list[int]]
"""For each word, the hashes of its features. A saved CRF therefore contains no training text."""


@stored_as(slots="slots", feature_count="features")
@dataclass(frozen=True)
class CrfConfig:
    slots: tuple[Slot, ...]
    feature_count: int


class Crf(nn.Module):
    network_type: NetworkType = "crf"
    needs_prior = True
    temperature = 1.2

    def __init__(self, config: CrfConfig) -> None:
        super().__init__()
        self.config = config
        self.slots = config.slots
        label_count = 1 + 2 * len(config.slots)
        self.hashes = nn.Buffer(torch.zeros(config.feature_count, dtype=torch.long))  # Sorted.
        self.weights = nn.Buffer(torch.zeros(config.feature_count, label_count))
        self.transitions = nn.Buffer(torch.zeros(label_count, label_count))
        # 1 for a slot that had a training span. Any other slot keeps its prior.
        self.residual_scale = nn.Buffer(torch.zeros(len(config.slots)))

    def compute_scores(self, batch: Batch, predict_expert_labels: PredictExpertLabels) -> Scores:
        lattice = self(batch, list(extract_feature_hashes(batch, predict_expert_labels(batch))))
        return Scores(lattice.emissions.numpy(), lattice.transitions.numpy())

    def forward(self, batch: Batch, rows: Sequence[FeatureHashes]) -> Lattice:
        words = list(chain(*rows))
        hashes = torch.tensor(list(chain(*words)))
        indices = torch.searchsorted(self.hashes, hashes).clamp_max(len(self.hashes) - 1)
        offsets = torch.tensor([0, *accumulate(map(len, words[:-1]))])
        emissions = torch.zeros(*batch.word_indices.shape, len(self.transitions))
        emissions[batch.is_word] = nn.functional.embedding_bag(
            indices, self.weights, offsets, mode="sum", per_sample_weights=(self.hashes[indices] == hashes).float()
        )
        # In a Lattice a transition to O scores 0, so its score moves to the emissions of every word but the last.
        outside_transitions = self.transitions[:, 0]
        emissions[:, :-1] += outside_transitions * batch.is_word[:, 1:, None]
        prior = batch.get_prior().constrain(range(len(self.slots)))
        is_trained = expand_to_labels(self.residual_scale, 1) > 0
        logits = torch.where(is_trained, emissions - emissions[..., :1], prior.emissions)
        return Lattice(logits, self.transitions - outside_transitions[:, None], batch.lengths)


def extract_feature_hashes(batch: Batch, expert_labels: ExpertLabels) -> Iterator[FeatureHashes]:
    # The feature strings are part of the stored format.
    for row, row_labels in zip(batch.rows, expert_labels, strict=True):
        words = ["<"] * _WINDOW + [word.text.casefold() for word in batch.features.words[row]] + [">"] * _WINDOW
        row_features = ["bias", *(f"asked {name}" for name in batch.features.utterances[row].requested)]
        hashes = []
        for position, word_labels in enumerate(row_labels, start=_WINDOW):
            ngrams = (
                f"{index} " + " ".join([words[position + offset] for offset in offsets])
                for index, offsets in enumerate(_NGRAMS)
            )
            hashes.append([zlib.crc32(feature.encode()) for feature in chain(row_features, ngrams, word_labels)])
        yield hashes
