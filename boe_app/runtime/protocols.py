"""The interface between the runtime and the networks, which `boe_app.nn` implements in torch.

No result is a torch tensor, so another inference engine can implement it. Shapes are as in `features`.
"""

from collections.abc import Callable, Collection, Sequence
from importlib.resources.abc import Traversable
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from boe_app.progress import Progress
from boe_app.runtime.features import Batch, Features
from boe_app.runtime.slot_text import SlotText
from boe_app.schema.manifest import Manifest
from boe_app.schema.model_specs import NetworkType
from boe_app.schema.slots import Slot
from boe_app.text.tokenization import Words, WordSpan

type FloatArray = NDArray[np.floating]
type ExpertLabels = list[list[list[str]]]
"""For each word of each row, the label that each expert predicts."""
type PredictExpertLabels = Callable[[Batch], ExpertLabels]


class Scores(NamedTuple):
    emissions: FloatArray  # [B, T, L]
    transitions: FloatArray  # [L, L]
    states: FloatArray | None = None  # [B, T, expert width], from a network that can be a published expert


class UniversalNetwork(Protocol):
    """The frozen encoder, the universal tagger's head and the experts."""

    manifest: Manifest
    directory: Traversable
    base_directory: Traversable
    is_tuned: bool
    reads_slot_text: bool
    """False for the base encoder alone and for a tagger of format 1, which knows only its own slots."""
    slots: list[str]
    families: tuple[str, ...]
    width: int
    """The width of a word's embedding, which concatenates several encoder layers."""
    layer_width: int
    transitions: FloatArray

    def encode(self, rows: Sequence[Words], families: tuple[str, ...], progress: Progress = ...) -> list[FloatArray]:
        """Return [T, width + expert width] for each row: the embeddings, then the summed states of `families`."""

    def compute_logits(self, embeddings: FloatArray, requested: FloatArray | None) -> FloatArray:
        """Return each universal label's logit against O [N, L], for `embeddings` [N, width], `requested` [N, S, 2]."""

    def compute_text_scores(self, batch: Batch, texts: tuple[SlotText, ...], requested: FloatArray | None) -> Scores:
        """Return the scores of the slots that `texts` describe, given `encode_requested_slots` [B, S, 2]."""

    def compute_expert_scores(self, batch: Batch, families: Collection[str]) -> dict[str, Scores]:
        """Return the scores of each family's expert, over that expert's slots."""


class DomainEncoder(Protocol):
    """An encoder that was fine-tuned on one domain."""

    def encode(self, rows: Sequence[Words], progress: Progress) -> list[FloatArray]:
        """Return [T, width] for each row."""


class Network(Protocol):
    """A domain's trained slot network."""

    @property
    def network_type(self) -> NetworkType: ...

    @property
    def slots(self) -> tuple[Slot, ...]: ...

    @property
    def needs_prior(self) -> bool:
        """False if it reads no output of the universal tagger."""

    @property
    def temperature(self) -> float:
        """The divisor of the scores that calibrates confidences."""

    def compute_scores(self, batch: Batch, predict_expert_labels: PredictExpertLabels) -> Scores:
        """Return the scores of `slots`. The batch was featurized for these, optionally followed by other slots."""


class IntentNetwork(Protocol):
    @property
    def intents(self) -> tuple[str, ...]: ...

    def compute_probabilities(self, features: Features) -> FloatArray:
        """Return [rows, intents]."""


class RoleNetwork(Protocol):
    def predict_role(self, features: Features, row: int, span: WordSpan) -> str | None:
        """Return the role of `span`, whose label is a slot's name at training time, or None if it has no role."""
