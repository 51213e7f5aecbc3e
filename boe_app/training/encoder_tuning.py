"""Training an encoder's layers together with a `TunedHead`, on augmented rows."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import torch
from torch import nn

from boe_app.nn.device import DEVICE
from boe_app.nn.encoder import Encoder
from boe_app.nn.tuned_head import TunedHead
from boe_app.progress import Progress
from boe_app.runtime.features import Batch
from boe_app.runtime.featurizer import Featurizer
from boe_app.runtime.threads import use_half_of_threads
from boe_app.runtime.windows import MAX_UNSPLIT_WORDS
from boe_app.synthesis.augmentation import collect_values, crop_utterance, swap_values
from boe_app.text.spans import Utterance
from boe_app.training.batches import compute_margin_loss
from boe_app.training.optimizer import Optimizer
from boe_app.training.tuned_head import group_head_parameters
from boe_app.utils.allocator import retain_freed_memory

_BALANCED_ROW_PROBABILITY = 0.15  # Of sampling a slot first, so that rare slots are seen.


@dataclass(frozen=True)
class RowSource:
    rows: Sequence[Utterance]
    batch_size: int
    swap_probability: float
    mask_probability: float


@dataclass(frozen=True)
class TuningConfig:
    step_count: int
    encoder_learning_rate: float
    head_learning_rates: tuple[float, ...]
    margin: float
    update_fraction: float = 1.0
    """The final weights are this far from the initial ones to the trained ones (Wortsman et al.'s WiSE-FT)."""


def tune_encoder(
    encoder: Encoder,
    head: TunedHead,
    featurizer: Featurizer,
    sources: Sequence[RowSource],
    config: TuningConfig,
    rng: random.Random,
    progress: Progress,
) -> None:
    """Train `encoder.layers` and `head` in place. Each step has `batch_size` rows of every source."""
    encoder.requires_grad_(False).to(DEVICE)
    trained_modules = nn.ModuleList([encoder.layers, head]).to(DEVICE).train().requires_grad_(True)
    initial_weights = [parameter.detach().clone() for parameter in trained_modules.parameters()]
    groups = [{"params": encoder.layers.parameters(), "lr": config.encoder_learning_rate}]
    optimizer = Optimizer(groups + group_head_parameters(head, config.head_learning_rates), warm_up=0.1, clip=1.0)
    slot_names = [slot.name for slot in head.slots]
    sources = [source for source in sources if source.rows]
    values = collect_values((row for source in sources for row in source.rows), head.slots)
    row_iterators = [_sample_rows(source.rows, rng) for source in sources]
    mask_probabilities = [source.mask_probability for source in sources for _ in range(source.batch_size)]
    with use_half_of_threads(), retain_freed_memory():
        for step in range(config.step_count):
            rows = [
                crop_utterance(swap_values(row, values, source.swap_probability, rng), MAX_UNSPLIT_WORDS, rng)
                for source, iterator in zip(sources, row_iterators, strict=True)
                for row in islice(iterator, source.batch_size)
            ]
            features = featurizer.tokenize(rows, head.slots)
            batch = Batch(features, [index for index, words in enumerate(features.words) if words])
            masked_rows = [
                [encoder.mask_word if rng.random() < mask_probabilities[index] else word for word in words]
                for index, words in enumerate(features.encoder_rows)
                if words
            ]
            lattice = head(batch, encoder.encode_for_training(masked_rows))
            gold_labels = batch.gather(features.get_gold_labels(slot_names))
            candidate_mask = batch.gather(features.get_candidate_mask(slot_names))
            fraction = (step + 0.5) / config.step_count
            optimizer.step(compute_margin_loss(lattice, gold_labels, candidate_mask, config.margin).mean(), fraction)
            progress("Fine-tuning", fraction)
    trained_modules.eval().requires_grad_(False)
    for parameter, initial_weight in zip(trained_modules.parameters(), initial_weights, strict=True):
        parameter.copy_(torch.lerp(initial_weight, parameter, config.update_fraction))


def _sample_rows(rows: Sequence[Utterance], rng: random.Random) -> Iterator[Utterance]:
    """Yield `rows` in shuffled epochs without end, and between them rows of randomly chosen slots."""
    rows_by_slot = defaultdict(list)
    for row in rows:
        for span in row.spans or ():
            rows_by_slot[span.label].append(row)
    slot_rows = list(rows_by_slot.values())
    while True:
        for row in rng.sample(rows, len(rows)):
            yield row
            if slot_rows and rng.random() < _BALANCED_ROW_PROBABILITY:
                yield rng.choice(rng.choice(slot_rows))
