"""Training the default network: an LSTM-BoE and a tuned head, combined with the prior."""

from collections.abc import Sequence
from typing import cast

import torch
from torch import Tensor

from boe_app.nn.ensemble import Ensemble, EnsembleConfig
from boe_app.nn.lstm_boe import LstmBoe
from boe_app.nn.tuned_head import TunedHead
from boe_app.nn.universal import UniversalModel
from boe_app.progress import Progress, scale_progress
from boe_app.runtime.features import Features
from boe_app.runtime.featurizer import Featurizer
from boe_app.schema.slots import Slot
from boe_app.training.lstm import train_lstm
from boe_app.training.tuned_head import train_head

_MIN_ROW_COUNT = 48  # With fewer rows the LSTM shrinks towards the prior, and a head would undo that.
_HEAD_WEIGHT = 0.5
_HALF_WEIGHT_SPANS = 4
_RARE_SLOT_BIAS = 2.0
_TEMPERATURE = 2.5


def train_ensemble(
    features: Features, slots: Sequence[Slot], featurizer: Featurizer, seed: int, progress: Progress
) -> LstmBoe | Ensemble:
    """Return the LSTM-BoE alone if there are few rows, or no text head that is worth tuning."""
    universal = cast(UniversalModel, featurizer.universal)
    # A tagger that needs its links' logits, as the multilingual one does, has a text head that lowers the LSTM's F1.
    has_strong_head = universal.reads_slot_text and not universal.manifest.link_weight
    if len(features.words) < _MIN_ROW_COUNT or not (slots and has_strong_head):
        return train_lstm(features, slots, featurizer, seed, progress)
    lstm = train_lstm(features, slots, featurizer, seed, scale_progress(progress, 0, 0.6))
    head = train_head(features, slots, universal, seed, scale_progress(progress, 0.6, 1))
    ensemble = add_member(lstm, head, _HEAD_WEIGHT)
    true_positives, predicted_counts, gold_counts = _score_prior(features, [slot.name for slot in slots])
    # The fewer spans a slot has, and the better its prior is on them, the less the labels add to that prior.
    prior_f1 = torch.nan_to_num(2 * true_positives / (predicted_counts + gold_counts), nan=1.0)
    ensemble.prior_weights[:] = prior_f1 * _HALF_WEIGHT_SPANS / (gold_counts + _HALF_WEIGHT_SPANS)
    ensemble.slot_bias[:] = torch.where(gold_counts > 0, _RARE_SLOT_BIAS / gold_counts, 0)
    return ensemble


def add_member(network: LstmBoe | Ensemble, head: TunedHead, weight: float) -> Ensemble:
    """Return an ensemble in which `head` has `weight`, and the members of `network` share the rest."""
    if isinstance(network, LstmBoe):
        network = Ensemble(EnsembleConfig(network.config, (), (1.0,), _TEMPERATURE), [network])
    config = network.config
    weights = (*((1 - weight) * member_weight for member_weight in config.member_weights), weight)
    ensemble = Ensemble(
        EnsembleConfig(config.lstm, (*config.heads, head.config), weights, config.temperature),
        [*network.networks, head],
    )
    ensemble.prior_weights, ensemble.slot_bias = network.prior_weights, network.slot_bias
    return ensemble


def _score_prior(features: Features, slot_names: Sequence[str]) -> tuple[Tensor, Tensor, Tensor]:
    """Return each slot's number of correct, predicted and gold spans [S], on the rows that cover it."""
    gold, predicted = features.get_gold_labels(slot_names), features.decode_prior()
    is_inside = (gold > 0) & (gold % 2 == 0)
    # A span's segment also holds the word after it, if the prior continues the span there.
    is_continued = is_inside | ((predicted > 0) & (predicted % 2 == 0) & (gold == 0))
    segments = (~is_continued).cumsum(0)
    segment_errors = torch.zeros(len(gold) + 1).index_add(0, segments, (gold != predicted).float())
    begin_labels = torch.arange(1, 2 * len(slot_names), 2)
    is_gold = gold[:, None] == begin_labels
    is_covered = features.get_coverage_mask(slot_names).repeat_interleave(features.lengths, dim=0)
    is_predicted = (predicted[:, None] == begin_labels) & (is_covered | is_gold)
    return (is_gold & (segment_errors[segments] == 0)[:, None]).sum(0), is_predicted.sum(0), is_gold.sum(0)
