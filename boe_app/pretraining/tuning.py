"""Tuning the encoder with the head that reads slots as text, and then training the experts on it."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from boe_app.nn.device import DEVICE
from boe_app.nn.encoder import Encoder
from boe_app.nn.experts import BagOfExperts
from boe_app.nn.layers import SlotHead
from boe_app.nn.text_head import SlotTextHead
from boe_app.pretraining.batches import EpisodeBatches, UniversalBatches
from boe_app.pretraining.checkpoint import iter_resumable_batches
from boe_app.pretraining.targets import Targets
from boe_app.progress import Progress
from boe_app.runtime.lattice import Lattice, get_label_indices
from boe_app.training.optimizer import Optimizer

_ENCODER_LEARNING_RATE = 1e-4
_WORD_LOSS_WEIGHT = 0.3
_MEANING_LOSS_WEIGHT = 5.0
_MEANING_ROW_STRIDE = 3  # Running the base encoder on every row would cost a fifth of the time.
_MASKED_WORD_LOGIT = -1e4


def tune_encoder(
    encoder: Encoder,
    base_encoder: Encoder,
    head: SlotTextHead,
    batches: EpisodeBatches,
    checkpoint_path: Path,
    progress: Progress,
) -> None:
    encoder_parameters = [parameter for parameter in encoder.parameters() if parameter.requires_grad]
    optimizer = Optimizer(
        [
            {"params": encoder_parameters, "lr": _ENCODER_LEARNING_RATE, "weight_decay": 0.0},
            {"params": [*head.query_projection.parameters(), *head.vector_projection.parameters()], "lr": 3e-4},
            {"params": [head.key_projection, head.word_bias.weight, head.slot_bias.weight], "lr": 5e-4},
            {"params": [*head.pair_projection.parameters(), *head.output.parameters(), head.transitions], "lr": 3e-3},
        ],
        warm_up=0.05,
        clip=5.0,
    )
    encoder.train()
    for batch, fraction in iter_resumable_batches(batches, nn.ModuleList([encoder, head]), optimizer, checkpoint_path):
        embeddings, slot_embeddings = encoder.encode_for_training(batch.rows + batch.slot_rows).tensor_split(
            [len(batch.rows)]
        )
        embeddings = embeddings[:, : batch.word_hashes.shape[1]]
        slot_embeddings = slot_embeddings[:, : batch.slot_hashes.shape[1]]
        slots = head.encode_slots(slot_embeddings, batch.slot_hashes.to(DEVICE), batch.slot_parts.to(DEVICE))
        episode_count, slot_count = batch.slot_indices.shape
        word_hashes = batch.word_hashes.to(DEVICE)
        inputs = (embeddings, word_hashes, batch.targets.requested.to(DEVICE))
        episode_inputs = (tensor.unflatten(0, (episode_count, -1)) for tensor in inputs)
        logits = head(*episode_inputs, slots.select_slots(batch.slot_indices.to(DEVICE))).flatten(0, 1)
        with torch.no_grad():
            base_embeddings = base_encoder.encode_for_training(batch.rows[::_MEANING_ROW_STRIDE])
        loss = (
            _compute_path_loss(logits, head.get_transitions(slot_count), batch.targets)
            + _WORD_LOSS_WEIGHT * _compute_word_loss(logits, batch.targets)
            + _MEANING_LOSS_WEIGHT
            * _compute_meaning_loss(
                embeddings[::_MEANING_ROW_STRIDE], base_embeddings, word_hashes[::_MEANING_ROW_STRIDE] >= 0
            )
        )
        optimizer.step(loss, fraction)
        progress("Tuning the encoder", fraction)
    encoder.eval()


def train_experts(
    encoder: Encoder,
    head: SlotHead,
    bag: BagOfExperts,
    slots: Sequence[str],
    batches: UniversalBatches,
    checkpoint_path: Path,
    progress: Progress,
) -> None:
    """Train the experts, and the linear `head` over the universal slots whose probabilities are the LSTM's input."""
    networks = nn.ModuleList([head, bag])
    groups = [{"params": head.parameters(), "lr": 3e-3}, {"params": bag.parameters(), "lr": 2e-3}]
    optimizer = Optimizer(groups, warm_up=0.05, clip=5.0)
    for batch, fraction in iter_resumable_batches(batches, networks, optimizer, checkpoint_path):
        targets = batch.targets
        with torch.no_grad():
            embeddings = functional.dropout(encoder.encode_for_training(batch.rows), 0.2)
        loss = _compute_word_loss(head(embeddings[:, :, -1], targets.requested), targets)
        for expert in bag.select_experts(bag.families).values():
            slot_indices = [slots.index(slot) for slot in expert.slots]
            labels = get_label_indices(slot_indices)
            target_mask = targets.target_mask[..., labels]
            target_mask[..., 0] |= ~target_mask.any(dim=2)  # Another family's value is O to this expert.
            requested = targets.requested[:, slot_indices]
            expert_targets = Targets(target_mask, targets.candidate_mask[..., labels], requested, targets.lengths)
            emissions = expert.head(functional.dropout(expert(embeddings, targets.lengths), 0.2), requested)
            loss = loss + _compute_path_loss(emissions, expert.head.transitions, expert_targets)
        optimizer.step(loss, fraction)
        progress("Training the experts", fraction)


def _compute_path_loss(logits: Tensor, transitions: Tensor, targets: Targets) -> Tensor:
    lattice = Lattice(logits, transitions, targets.lengths)
    return lattice.compute_loss(targets.target_mask, targets.candidate_mask).mean().to(logits)


def _compute_word_loss(logits: Tensor, targets: Targets) -> Tensor:
    """Return the cross-entropy of each word by itself, which makes its logits meaningful outside the lattice."""
    target_mask = targets.target_mask.to(logits.device)
    candidate_mask = targets.candidate_mask.to(logits.device) | target_mask
    candidate_log_z, target_log_z = (
        logits.masked_fill(~mask, _MASKED_WORD_LOGIT).logsumexp(dim=2) for mask in (candidate_mask, target_mask)
    )
    return (candidate_log_z - target_log_z).sum(dim=1).mean()


def _compute_meaning_loss(embeddings: Tensor, base_embeddings: Tensor, is_word: Tensor) -> Tensor:
    """Return the cosine distance between the two encoders' sentence embeddings, on which intents depend."""
    weights = functional.normalize(is_word.float(), p=1, dim=1)[:, None]
    means, base_means = (
        (weights[..., : tensor.shape[1]] @ tensor[:, :, -1])[:, 0] for tensor in (embeddings, base_embeddings)
    )
    # The component that all sentences have in common would dominate the cosine.
    origin = base_means.mean(dim=0)
    return 1 - functional.cosine_similarity(means - origin, base_means - origin).mean()
