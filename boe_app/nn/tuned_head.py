"""A head for one domain's slots, on the universal encoder or on a fine-tuned one.

    start_ts, inside_ts, end_ts = W_s [h_t; shape_t]      with weights shared by slots whose names share a word
    score of a span (i..j, s)   = start_is + inside_is + ... + inside_js + end_js

It may also hold a trainable copy of the universal tagger's text head, and then starts as that tagger.
Shapes are as in `features`.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from boe_app.nn.encoder import DEPTH_COUNT
from boe_app.nn.layers import group_by_name_words
from boe_app.nn.text_head import EncodedSlots, SlotTextHead, hash_batch_words
from boe_app.runtime.features import SHAPE_COUNT, Batch, encode_requested_slots
from boe_app.runtime.lattice import Lattice
from boe_app.runtime.protocols import PredictExpertLabels, Scores
from boe_app.schema.model_specs import NetworkType
from boe_app.schema.slots import Slot
from boe_app.utils.serialization import stored_as

_POSITION_COUNT = 3  # Start, inside and end.
_SHAPE_SCALE = 3.0
_INITIAL_LOGIT = -4.0
_DROPOUT = 0.1


@stored_as(
    slots="slots",
    layer_width="layer_width",
    slot_word_count="slot_words",
    reads_domain_encoder="reads_domain_encoder",
    temperature="temperature",
)
@dataclass(frozen=True)
class TunedHeadConfig:
    slots: tuple[Slot, ...]
    layer_width: int
    slot_word_count: int
    """The length of the longest slot's text, or 0 if there is no text head."""
    reads_domain_encoder: bool
    temperature: float = 1.0


class TunedHead(nn.Module):
    network_type: NetworkType = "head"

    def __init__(self, config: TunedHeadConfig) -> None:
        super().__init__()
        self.config = config
        self.slots = config.slots
        self.temperature = config.temperature
        self.needs_prior = not config.reads_domain_encoder
        self._slot_names = [slot.name for slot in config.slots]
        slot_count = len(config.slots)
        input_width = config.layer_width + SHAPE_COUNT
        groups = torch.cat([group_by_name_words(self._slot_names), torch.ones(1, slot_count)])
        self.slot_groups = nn.Buffer(groups, persistent=False)
        self.label_projection = nn.Linear(input_width, _POSITION_COUNT * slot_count)
        self.group_head = nn.Linear(input_width, _POSITION_COUNT * len(groups), bias=False)
        self.request_bias = nn.Linear(input_width, _POSITION_COUNT * 2)
        self.transitions = nn.Parameter(torch.zeros(1 + 2 * slot_count, 1 + 2 * slot_count))
        for parameter in self.parameters():
            nn.init.zeros_(parameter)
        self.text_head: SlotTextHead | None = None
        if config.slot_word_count:
            self.text_head = SlotTextHead(config.layer_width)
            del self.text_head.vector_projection  # The slots' vectors are parameters here.
            slots = EncodedSlots.create_empty(slot_count, config.slot_word_count, config.layer_width)
            self.slot_vectors = nn.Parameter(slots.vectors)
            self.slot_keys, self.slot_hashes, self.part_weights = map(nn.Buffer, slots[1:])
        else:
            nn.init.constant_(self.label_projection.bias[:slot_count], _INITIAL_LOGIT)

    @torch.no_grad()
    def copy_text_head(self, source: SlotTextHead, slots: EncodedSlots) -> None:
        assert self.text_head
        self.text_head.load_state_dict({key: source.state_dict()[key] for key in self.text_head.state_dict()})
        for tensor, value in zip(self._get_encoded_slots(), slots, strict=True):
            tensor.copy_(value)

    @torch.no_grad()
    def compute_scores(self, batch: Batch, predict_expert_labels: PredictExpertLabels) -> Scores:
        features = batch.features
        embeddings = features.domain_embeddings if self.config.reads_domain_encoder else features.embeddings
        lattice = self(batch, batch.gather(embeddings).unflatten(2, (DEPTH_COUNT, -1)))
        return Scores(lattice.emissions.numpy(), lattice.transitions.numpy())

    def forward(self, batch: Batch, embeddings: Tensor) -> Lattice:
        """Return the lattice of `slots`, for `embeddings` [B, T, DEPTH_COUNT, layer_width]."""
        transitions: Tensor = self.transitions
        embeddings = embeddings.to(transitions)
        shapes = _SHAPE_SCALE * batch.gather(batch.features.shapes).to(transitions)
        inputs = torch.cat([functional.dropout(embeddings[:, :, -1], _DROPOUT, self.training), shapes], dim=2)
        scores = self.label_projection(inputs).unflatten(2, (_POSITION_COUNT, -1))
        scores = scores + self.group_head(inputs).unflatten(2, (_POSITION_COUNT, -1)) @ self.slot_groups
        requested = encode_requested_slots(self._slot_names, batch.requested)
        if requested is not None:
            request_scores = self.request_bias(inputs).unflatten(2, (_POSITION_COUNT, 2))
            scores = scores + request_scores @ requested.to(scores).mT[:, None]
        start, inside, end = scores.unbind(2)
        # Every word of a span gets its end score, and the next I- label takes it back.
        previous_end = functional.pad(end, (0, 0, 1, -1))
        logits = functional.pad(torch.stack([start + inside + end, inside + end - previous_end], 3).flatten(2), (1, 0))
        if self.text_head:
            slots = self._get_encoded_slots()
            logits = logits + self.text_head.compute_logits(embeddings, hash_batch_words(batch), requested, slots)
            transitions = transitions + self.text_head.get_transitions(len(self.slots))
        rule_logits = batch.gather(batch.features.rule_logits)[..., : len(transitions)]
        return Lattice(logits.cpu() + rule_logits, transitions, batch.lengths)

    def _get_encoded_slots(self) -> EncodedSlots:
        return EncodedSlots(self.slot_vectors, self.slot_keys, self.slot_hashes, self.part_weights)
