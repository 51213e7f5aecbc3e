"""Training a `TunedHead` on the cached outputs of the universal encoder."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor

from boe_app.nn.device import DEVICE
from boe_app.nn.encoder import DEPTH_COUNT
from boe_app.nn.tuned_head import TunedHead, TunedHeadConfig
from boe_app.nn.universal import UniversalModel
from boe_app.progress import Progress
from boe_app.runtime.features import Batch, Features
from boe_app.runtime.text_prior import describe_slot
from boe_app.schema.slots import Slot
from boe_app.training.batches import compute_margin_loss, sample_batches
from boe_app.training.optimizer import Optimizer, ParameterGroup

_BATCH_SIZE = 16
_STEPS_AT_64_ROWS = 56
_STEP_GROWTH_EXPONENT = 0.42
_MARGIN = 2.0
_LEARNING_RATES = (3e-3, 1e-3, 3e-2)


def create_head(
    universal: UniversalModel, slots: Sequence[Slot], *, reads_domain_encoder: bool, temperature: float = 1.0
) -> TunedHead:
    """Return a head that starts as the universal tagger, if that reads slots as text."""
    encoded_slots = None
    if universal.reads_slot_text:
        encoded_slots = universal.encode_slots(tuple(describe_slot(slot, universal) for slot in slots))
    word_count = encoded_slots.word_hashes.shape[-1] if encoded_slots else 0
    head = TunedHead(
        TunedHeadConfig(tuple(slots), universal.layer_width, word_count, reads_domain_encoder, temperature)
    )
    if encoded_slots:
        head.copy_text_head(universal.text_head, encoded_slots)
    return head


def group_head_parameters(head: TunedHead, learning_rates: Sequence[float]) -> list[ParameterGroup]:
    """`learning_rates` are for the span scores and, if there is a text head, for that and the slots' vectors."""
    span_parameters: list[Tensor] = [head.transitions]
    for layer in (head.label_projection, head.group_head, head.request_bias):
        span_parameters += layer.parameters()
    groups = [span_parameters, *([head.text_head.parameters(), [head.slot_vectors]] if head.text_head else [])]
    return [{"params": group, "lr": rate} for group, rate in zip(groups, learning_rates, strict=False)]


def train_head(
    features: Features, slots: Sequence[Slot], universal: UniversalModel, seed: int, progress: Progress
) -> TunedHead:
    head = create_head(universal, slots, reads_domain_encoder=False).to(DEVICE)
    optimizer = Optimizer(group_head_parameters(head, _LEARNING_RATES), warm_up=0.1, clip=1.0)
    slot_names = [slot.name for slot in slots]
    gold_labels, candidate_mask = features.get_gold_labels(slot_names), features.get_candidate_mask(slot_names)
    row_count = len(features.words)
    step_count = _STEPS_AT_64_ROWS * (row_count / 64) ** _STEP_GROWTH_EXPONENT
    epoch_count = max(round(step_count * _BATCH_SIZE / row_count), 1)
    for rows, fraction in sample_batches(features.lengths, _BATCH_SIZE, epoch_count, 0.3, random.Random(seed)):
        batch = Batch(features, rows)
        lattice = head(batch, torch.unflatten(batch.gather(features.embeddings), 2, (DEPTH_COUNT, -1)))
        losses = compute_margin_loss(lattice, batch.gather(gold_labels), batch.gather(candidate_mask), _MARGIN)
        optimizer.step(losses.sum() / _BATCH_SIZE, fraction)
        progress("Training", fraction)
    return head
