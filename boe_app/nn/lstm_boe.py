"""Jha et al.'s LSTM-BoE (section 2.2), with a CRF output layer. With no experts and no prior it is their LSTM.

    g_i = [f_i^C; b_i^C; m_i; h_i^E]      character states, word vector, the sum of the experts' states
    h_i = BiLSTM(g)_i

Its output is a residual that is added to the prior, and is zero at initialization.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from boe_app.nn.encoder import DEPTH_COUNT
from boe_app.nn.experts import EXPERT_WIDTH
from boe_app.nn.layers import BiLstm, SlotHead, group_by_name_words
from boe_app.runtime.features import CHARACTER_BUCKETS, SHAPE_COUNT, Batch, encode_requested_slots
from boe_app.runtime.lattice import MASKED_LOGIT, Lattice, expand_to_labels
from boe_app.runtime.protocols import PredictExpertLabels, Scores
from boe_app.schema.model_specs import NetworkType
from boe_app.schema.slots import Slot
from boe_app.utils.serialization import stored_as

_CHARACTER_WIDTH = 25
_WORD_WIDTH = 128
_FLAG_SCALE = 3.0
_NO_PRIOR_LOGIT = -4.0  # The initial logit of a slot that has no prior.
_PRIOR_SOFT_CAP = 8.0
_SPAN_BIAS = 0.8  # False negatives outnumber false positives, so a bias against O at inference raises F1.
_EMBEDDING_DROPOUT = 0.5
_DEPTH_DROPOUT = 0.2
_INPUT_DROPOUT = 0.15
_STATE_DROPOUT = 0.3


@stored_as(
    slots="slots",
    requested_slots="questions",
    embedding_width="vector_width",
    source_width="hint_width",
    temperature="temperature",
)
@dataclass(frozen=True)
class LstmConfig:
    slots: tuple[Slot, ...]
    requested_slots: tuple[str, ...]
    """The requested slots of the training rows. Each is an input feature."""
    embedding_width: int
    source_width: int
    temperature: float = 2.3


class LstmBoe(nn.Module):
    network_type: NetworkType = "lstm"
    needs_prior = True

    def __init__(self, config: LstmConfig) -> None:
        super().__init__()
        self.config = config
        self.slots = config.slots
        self.temperature = config.temperature
        self._slot_names = [slot.name for slot in config.slots]
        self.character_embedding = nn.Embedding(CHARACTER_BUCKETS, _CHARACTER_WIDTH)
        self.character_lstm = BiLstm(_CHARACTER_WIDTH, _CHARACTER_WIDTH)
        self.word_projection = nn.Linear(config.embedding_width, _WORD_WIDTH)
        source_width = config.source_width + 2 * len(config.slots) + SHAPE_COUNT + len(config.requested_slots)
        self.source_projection = nn.Linear(source_width, _WORD_WIDTH, bias=False)
        self.word_lstm = BiLstm(2 * _CHARACTER_WIDTH + _WORD_WIDTH + EXPERT_WIDTH, EXPERT_WIDTH // 2)
        self.head = SlotHead(EXPERT_WIDTH + _WORD_WIDTH, len(config.slots))
        self.label_groups = nn.Buffer(_build_label_groups(self._slot_names), persistent=False)
        self.group_head = nn.Linear(EXPERT_WIDTH + _WORD_WIDTH, len(self.label_groups), bias=False)
        nn.init.zeros_(self.group_head.weight)
        # The weight of each slot's residual: 0 with no training evidence, and approaching 1 with more.
        self.residual_scale = nn.Buffer(torch.ones(len(config.slots)))
        self.dropout_scale = 1.0  # Multiplies every dropout rate.

    @torch.no_grad()
    def compute_scores(self, batch: Batch, predict_expert_labels: PredictExpertLabels) -> Scores:
        states, lattice = self(batch)
        return Scores(lattice.emissions.numpy(), lattice.transitions.numpy(), states.cpu().numpy())

    def forward(self, batch: Batch) -> tuple[Tensor, Lattice]:
        """Return h [B, T, EXPERT_WIDTH], and the lattice of `slots`."""
        prior = batch.get_prior().constrain(range(len(self.slots)))
        states, residual = self.compute_residual(batch, prior.emissions)
        residual = residual.cpu()
        slot_scale = self.residual_scale.cpu()
        label_scale = expand_to_labels(slot_scale, 1.0)
        # Capping the prior in proportion to the evidence lets the residual override it.
        capped_prior = _PRIOR_SOFT_CAP * torch.tanh(prior.emissions / _PRIOR_SOFT_CAP)
        base_logits = torch.lerp(prior.emissions, capped_prior, label_scale)
        base_logits = base_logits.masked_fill((prior.emissions == MASKED_LOGIT) & (label_scale > 0), _NO_PRIOR_LOGIT)
        transitions = prior.transitions + label_scale * label_scale[:, None] * self.head.transitions.cpu()
        span_bias = expand_to_labels(slot_scale, 0) * (0 if self.training else _SPAN_BIAS)
        residual_logits = residual - residual[..., :1] + span_bias
        return states, Lattice(base_logits + label_scale * residual_logits, transitions, batch.lengths)

    def compute_residual(self, batch: Batch, prior_logits: Tensor) -> tuple[Tensor, Tensor]:
        """Return h [B, T, EXPERT_WIDTH] and the residual [B, T, L], on the network's device."""
        features = batch.features
        weight = self.word_projection.weight  # Inputs are converted to its device and dtype.
        is_requested = torch.tensor([[name in row for name in self.config.requested_slots] for row in batch.requested])
        source_inputs = [
            batch.gather(features.source_probabilities).float(),
            (prior_logits[..., 1:] / 2).sigmoid(),
            _FLAG_SCALE * batch.gather(features.shapes),
            _FLAG_SCALE * is_requested[:, None].expand(-1, prior_logits.shape[1], -1),
        ]
        embeddings = self._apply_dropout(batch.gather(features.embeddings).to(weight), _EMBEDDING_DROPOUT)
        if self.training:
            rate = _DEPTH_DROPOUT * self.dropout_scale
            depth_mask = (torch.rand(*embeddings.shape[:2], DEPTH_COUNT, 1).to(weight) > rate) / (1 - rate)
            embeddings = (embeddings.unflatten(2, (DEPTH_COUNT, -1)) * depth_mask).flatten(2)
        words = self.word_projection(embeddings) + self.source_projection(torch.cat(source_inputs, dim=2).to(weight))
        expert_states = batch.gather(features.expert_states).to(words)
        inputs = torch.cat([self._encode_characters(batch), words, expert_states], dim=2)
        states = self.word_lstm(self._apply_dropout(inputs, _INPUT_DROPOUT), batch.lengths)
        head_inputs = self._apply_dropout(torch.cat([states, words], dim=2), _STATE_DROPOUT)
        label_scores = self.head(head_inputs, encode_requested_slots(self._slot_names, batch.requested))
        return states, label_scores + self.group_head(head_inputs) @ self.label_groups

    def _encode_characters(self, batch: Batch) -> Tensor:
        """Return [f^C; b^C] [B, T, 2 * _CHARACTER_WIDTH]: the final state of each direction."""
        vocabulary_characters, vocabulary_indices = batch.features.characters
        unique_indices, inverse_indices = batch.gather(vocabulary_indices).unique(return_inverse=True)
        characters = vocabulary_characters[unique_indices].to(self.residual_scale.device)
        lengths = (characters > 0).sum(dim=1)
        forward_states, backward_states = self.character_lstm(self.character_embedding(characters), lengths).chunk(2, 2)
        final_states = torch.cat([forward_states[torch.arange(len(lengths)), lengths - 1], backward_states[:, 0]], 1)
        return nn.functional.embedding(inverse_indices.to(final_states.device), final_states)

    def _apply_dropout(self, values: Tensor, rate: float) -> Tensor:
        if not self.training:
            return values
        # Each word's mask is a window on one random vector, which is much cheaper than an independent mask.
        width = values.shape[2]
        rate *= self.dropout_scale
        masks = ((torch.rand(4 * width) >= rate) / (1 - rate)).to(values).unfold(0, width, 1)
        return values * masks[torch.randint(len(masks), values.shape[:2])]


def _build_label_groups(slot_names: list[str]) -> Tensor:
    """Return the membership matrix [K, L] of the label groups that share weights, which helps rare labels.

    The groups are all B- labels, all I- labels, each slot's two labels, and the labels of slots whose names have a
    word in common (`date_from` and `date_to`).
    """
    slot_groups = torch.cat([torch.eye(len(slot_names)), group_by_name_words(slot_names)])
    labels = torch.arange(1 + 2 * len(slot_names))
    prefix_groups = torch.stack([labels % 2 == 1, (labels % 2 == 0) & (labels > 0)])
    return torch.cat([prefix_groups, expand_to_labels(slot_groups, 0)])
