"""Training a domain's LSTM. The encoder and the experts stay frozen."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from boe_app.nn.device import DEVICE
from boe_app.nn.lstm_boe import LstmBoe, LstmConfig
from boe_app.progress import Progress
from boe_app.runtime.features import Batch, Features
from boe_app.runtime.featurizer import Featurizer
from boe_app.schema.slots import Slot
from boe_app.training.batches import compute_margin_loss, sample_batches
from boe_app.training.optimizer import Optimizer, ParameterGroup
from boe_app.training.whitening import Whitening

_MIN_BATCH_SIZE = 24
_MAX_BATCH_SIZE = 48
_TARGET_STEPS_PER_EPOCH = 20
_EPOCH_DECAY_EXPONENT = 0.45
_MARGIN = 2.0
_MIN_STEPS_WITH_REQUESTS = 96  # Overruling the prior by the requested slot alone takes many steps.
_HALF_SCALE_EVIDENCE = 2
_MIN_RELIABLE_ROWS = 10
_RELIABLE_ROWS = 48
_RELIABLE_SPANS_WITH_PRIOR = 20
_RELIABLE_SPANS_WITHOUT_PRIOR = 6


@dataclass(frozen=True)
class _Hyperparameters:
    whitens_embeddings: bool
    adamw_learning_rate: float
    muon_learning_rate: float | None
    """For the projections and the word LSTM's matrices. If None, AdamW trains these too."""
    max_epochs: int
    max_epochs_row_count: int
    """Above this row count, the number of epochs decays."""
    length_jitter: float
    temperature: float
    embedding_scale: float = 1.0
    max_residual_scale: float = 1.0
    min_steps: int = 0


# On a small dataset the labels limit F1. On a large one the optimizer does, so it is preconditioned and runs longer.
_LARGE_DATASET_ROWS = 500
_SMALL_DATASET = _Hyperparameters(
    whitens_embeddings=False,
    adamw_learning_rate=3e-3,
    muon_learning_rate=None,
    max_epochs=24,
    max_epochs_row_count=64,
    length_jitter=0.3,
    temperature=2.3,
)
# With a prior for every slot, a small dataset gains from relying more on the prior and less on the embeddings.
_SMALL_DATASET_WITH_TEXT_PRIOR = replace(
    _SMALL_DATASET, embedding_scale=0.5, max_residual_scale=0.8, max_epochs=32, temperature=1.7
)
_LARGE_DATASET = _Hyperparameters(
    whitens_embeddings=True,
    adamw_learning_rate=4e-3,
    muon_learning_rate=6e-3,
    max_epochs=12,
    max_epochs_row_count=1024,
    length_jitter=0.1,
    temperature=2.7,
)


def train_lstm(
    features: Features, slots: Sequence[Slot], featurizer: Featurizer, seed: int, progress: Progress
) -> LstmBoe:
    row_count = len(features.words)
    hyperparameters = _SMALL_DATASET
    if row_count >= _LARGE_DATASET_ROWS:
        hyperparameters = _LARGE_DATASET
    elif featurizer.universal and featurizer.universal.reads_slot_text:
        has_requests = any(utterance.requested for utterance in features.utterances)
        hyperparameters = replace(_SMALL_DATASET_WITH_TEXT_PRIOR, min_steps=_MIN_STEPS_WITH_REQUESTS * has_requests)
    config = LstmConfig(
        slots=tuple(slots),
        requested_slots=tuple(sorted({name for utterance in features.utterances for name in utterance.requested})),
        embedding_width=features.embeddings.shape[1],
        source_width=features.source_probabilities.shape[1],
        temperature=hyperparameters.temperature,
    )
    network = LstmBoe(config)
    slot_names = [slot.name for slot in slots]
    gold_labels = features.get_gold_labels(slot_names)
    candidate_mask = features.get_candidate_mask(slot_names)
    evidence, error_counts = _count_evidence(features, gold_labels, features.get_coverage_mask(slot_names))
    has_prior = torch.tensor(features.has_prior, dtype=torch.bool)
    network.residual_scale[:] = torch.where(has_prior, evidence / (evidence + _HALF_SCALE_EVIDENCE), evidence > 0)
    # Small datasets need more dropout: 25% more at 64 rows than at 1,024.
    network.dropout_scale = min(max(1 + math.log2(1024 / row_count) / 16, 0.9), 1.25)
    whitening = Whitening(features.embeddings) if hyperparameters.whitens_embeddings else None
    embeddings = whitening(features.embeddings) if whitening else hyperparameters.embedding_scale * features.embeddings
    features = replace(features, embeddings=embeddings)
    optimizer = Optimizer(_group_parameters(network.to(DEVICE), hyperparameters), warm_up=0.1, clip=5.0)
    decay = min(hyperparameters.max_epochs_row_count / row_count, 1) ** _EPOCH_DECAY_EXPONENT
    batch_size = min(max(row_count // _TARGET_STEPS_PER_EPOCH, _MIN_BATCH_SIZE), _MAX_BATCH_SIZE)
    min_epochs = max(2, hyperparameters.min_steps // math.ceil(row_count / batch_size))
    epoch_count = max(round(hyperparameters.max_epochs * decay), min_epochs)
    jitter = hyperparameters.length_jitter
    for rows, fraction in sample_batches(features.lengths, batch_size, epoch_count, jitter, random.Random(seed)):
        batch = Batch(features, rows)
        _, lattice = network(batch)
        losses = compute_margin_loss(lattice, batch.gather(gold_labels), batch.gather(candidate_mask), _MARGIN)
        optimizer.step(losses.sum() / _MIN_BATCH_SIZE, fraction)
        progress("Training", fraction)
    if whitening:
        whitening.fold_into(network.word_projection)
    network.word_projection.weight.data.mul_(hyperparameters.embedding_scale)
    shrinkage = _compute_shrinkage(row_count, evidence, error_counts, has_prior)
    network.residual_scale.mul_(shrinkage.clamp_max(hyperparameters.max_residual_scale).to(DEVICE))
    return network


def _group_parameters(network: LstmBoe, hyperparameters: _Hyperparameters) -> list[ParameterGroup]:
    if hyperparameters.muon_learning_rate is None:
        return [{"params": network.parameters(), "lr": hyperparameters.adamw_learning_rate}]
    projections = [network.word_projection.weight, network.source_projection.weight]
    gates = [parameter for parameter in network.word_lstm.parameters() if parameter.ndim == 2]
    matrices = {*projections, *gates}
    other_parameters = [parameter for parameter in network.parameters() if parameter not in matrices]
    return [
        {"params": projections, "lr": hyperparameters.muon_learning_rate, "muon_blocks": 1},
        {"params": gates, "lr": hyperparameters.muon_learning_rate, "muon_blocks": 4},
        {"params": other_parameters, "lr": hyperparameters.adamw_learning_rate},
    ]


def _compute_shrinkage(row_count: int, evidence: Tensor, error_counts: Tensor, has_prior: Tensor) -> Tensor:
    """Return the fraction of each slot's residual to keep [S], since the network overfits very few rows."""
    row_factor = min(max((row_count - _MIN_RELIABLE_ROWS) / (_RELIABLE_ROWS - _MIN_RELIABLE_ROWS), 0), 1)
    span_factor = (evidence / torch.where(has_prior, _RELIABLE_SPANS_WITH_PRIOR, _RELIABLE_SPANS_WITHOUT_PRIOR)) ** 3
    factor = span_factor.clamp(row_factor, 1)
    # A slot with no prior has only its residual, and a prior that is often wrong is not worth protecting.
    error_factor = error_counts / (error_counts + _HALF_SCALE_EVIDENCE)
    return torch.where(has_prior, torch.maximum(factor, error_factor), 0.4 + 0.6 * factor)


def _count_evidence(features: Features, gold_labels: Tensor, coverage_mask: Tensor) -> tuple[Tensor, Tensor]:
    """Return each slot's number of spans [S] that are annotated, or that its prior predicts in rows that cover it.

    Then return the number of those rows [S] in which its prior is wrong.
    """
    begin_labels = torch.arange(1, features.logits.shape[1], 2)
    is_covered = coverage_mask.repeat_interleave(features.lengths, dim=0)
    gold, predicted = gold_labels[:, None], features.decode_prior()[:, None]
    evidence = ((gold == begin_labels) | ((predicted == begin_labels) & is_covered)).sum(dim=0)
    is_in_slot = ((gold + 1) // 2 == (begin_labels + 1) // 2) | ((predicted + 1) // 2 == (begin_labels + 1) // 2)
    word_rows = torch.arange(len(coverage_mask)).repeat_interleave(features.lengths)
    row_errors = torch.zeros(coverage_mask.shape).index_add(0, word_rows, (is_in_slot & (gold != predicted)).float())
    return evidence, ((row_errors > 0) & coverage_mask).sum(dim=0)
