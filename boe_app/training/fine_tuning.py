"""Fine-tuning on the labels, then self-training on unlabelled utterances.

1. The teacher is the quick model together with a fine-tuned copy of the whole encoder.
2. Self-training: a fresh copy of that encoder learns from the labels and from the teacher's pseudo-labels of the pool.
3. Distillation: a student with only the lowest layers learns from the labels and from the latest pseudo-labels.

A stage for which there are too few rows is skipped, since its model would be worse than the one before.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from boe_app.errors import BoeError
from boe_app.nn.device import use_seed
from boe_app.nn.ensemble import Ensemble
from boe_app.nn.lstm_boe import LstmBoe
from boe_app.nn.tuned_encoder import TunedEncoder
from boe_app.nn.tuned_head import TunedHead, TunedHeadConfig
from boe_app.nn.universal import UniversalModel
from boe_app.nn.weights import round_to_half_precision
from boe_app.progress import Progress, ignore_progress, scale_progress
from boe_app.runtime.model import Model
from boe_app.runtime.tagger import Tagger
from boe_app.runtime.windows import MAX_UNSPLIT_WORDS
from boe_app.schema.slots import Slot
from boe_app.schema.synonyms import add_synonyms
from boe_app.synthesis.augmentation import crop_utterance
from boe_app.text.spans import Utterance
from boe_app.training.encoder_tuning import RowSource, TuningConfig, tune_encoder
from boe_app.training.ensemble import add_member
from boe_app.training.off_topic import select_off_topic_rows
from boe_app.training.tuned_head import create_head

_MIN_TEACHER_LABELS = 10
_TUNED_MEMBER_WEIGHT = 0.5
_MIN_POOL_ROWS_PER_LABEL = 3
_MIN_STUDENT_POOL_SIZE = 1200
_STUDENT_LAYER_COUNT = 6  # With 4, a student lost up to 2 points on held-out training rows.
_TEACHER_STEPS_AT_64_ROWS = 112
_SELF_TRAINING_STEPS_AT_64_ROWS = 140
_MAX_SELF_TRAINING_EPOCHS = 6
_STUDENT_EPOCHS = 5
_MAX_STEPS = 1200
_TEACHER_BATCH_SIZE = 16
_SELF_TRAINING_BATCH_SIZE = 32
_STUDENT_BATCH_SIZE = 40
_DEEP_TEMPERATURE = 2.2
_STUDENT_TEMPERATURE = 2.7
_DEEP_CONFIG = TuningConfig(step_count=0, encoder_learning_rate=1e-4, head_learning_rates=(2e-3, 3e-4, 1e-2), margin=2)
_STUDENT_CONFIG = TuningConfig(step_count=0, encoder_learning_rate=2e-4, head_learning_rates=(3e-3,), margin=1)


def fine_tune_model(
    quick_model: Model,
    slots: Sequence[Slot],
    labelled: Sequence[Utterance],
    pool: Sequence[Utterance],
    seed: int = 0,
    progress: Progress = ignore_progress,
) -> Model:
    """Return a model with a tuned encoder. `quick_model` was trained on `labelled`, and keeps intents and roles."""
    tuner = _FineTuner(quick_model, slots, labelled, pool, seed)
    conditions = {
        tuner.tune_teacher: len(labelled) >= _MIN_TEACHER_LABELS,
        tuner.self_train: len(pool) >= max(_MIN_POOL_ROWS_PER_LABEL * len(labelled), _SELF_TRAINING_BATCH_SIZE),
        tuner.distil_student: len(pool) >= _MIN_STUDENT_POOL_SIZE,
    }
    stages = [stage for stage, is_applicable in conditions.items() if is_applicable and slots]
    with use_seed(seed):
        for index, run_stage in enumerate(stages):
            run_stage(scale_progress(progress, index / len(stages), (index + 1) / len(stages)))
    return tuner.model


class _FineTuner:
    """Each stage replaces `model`."""

    def __init__(
        self,
        quick_model: Model,
        slots: Sequence[Slot],
        labelled: Sequence[Utterance],
        pool: Sequence[Utterance],
        seed: int,
    ) -> None:
        self.model = quick_model
        self._featurizer = quick_model.featurizer
        self._universal = cast(UniversalModel, self._featurizer.universal)
        self._encoder = self._universal.encoder
        self._slots = slots
        self._network_slots = add_synonyms(slots, quick_model.synonyms)
        self._labelled = [row for row in labelled if row.text.strip()]
        self._labelled += select_off_topic_rows(self._featurizer, self._network_slots, self._labelled)
        pool_rng, self._rng = random.Random(seed), random.Random(seed)  # The teacher does not depend on the pool.
        self._pool = [crop_utterance(row, MAX_UNSPLIT_WORDS, pool_rng) for row in pool]

    def tune_teacher(self, progress: Progress) -> None:
        step_count = _TEACHER_STEPS_AT_64_ROWS * math.sqrt(len(self._labelled) / 64)
        update_fraction = 0.6 + 0.06 * math.log2(len(self._labelled) / 64)
        sources = self._build_sources([], _TEACHER_BATCH_SIZE)
        head = self._tune_all_layers(self._network_slots, sources, step_count, update_fraction, progress)
        self._replace_network(add_member(cast(LstmBoe | Ensemble, self.model.network), head, _TUNED_MEMBER_WEIGHT))

    def self_train(self, progress: Progress) -> None:
        pool, slots = self._label_pool(scale_progress(progress, 0, 0.15))
        step_count = min(
            _SELF_TRAINING_STEPS_AT_64_ROWS * max(len(self._labelled) / 64, 1) ** 0.3,
            _MAX_SELF_TRAINING_EPOCHS * len(pool) / _SELF_TRAINING_BATCH_SIZE,
        )
        update_fraction = 0.7 + 0.05 * math.log2(max(len(self._labelled) / 64, 1))
        sources = self._build_sources(pool, _SELF_TRAINING_BATCH_SIZE)
        progress = scale_progress(progress, 0.15, 1, "Learning from the waiting utterances")
        self._replace_network(self._tune_all_layers(slots, sources, step_count, update_fraction, progress))

    def distil_student(self, progress: Progress) -> None:
        pool, slots = self._label_pool(scale_progress(progress, 0, 0.15))
        self._encoder = self._encoder.copy_layers(_STUDENT_LAYER_COUNT)
        head = TunedHead(TunedHeadConfig(tuple(slots), self._encoder.width, 0, True, _STUDENT_TEMPERATURE))
        step_count = _STUDENT_EPOCHS * (len(self._labelled) + len(pool)) / _STUDENT_BATCH_SIZE
        config = replace(_STUDENT_CONFIG, step_count=min(math.ceil(step_count), _MAX_STEPS))
        sources = self._build_sources(pool, _STUDENT_BATCH_SIZE)
        progress = scale_progress(progress, 0.15, 1, "Training a smaller model")
        tune_encoder(self._encoder, head, self._featurizer, sources, config, self._rng, progress)
        self._replace_network(head)

    def _tune_all_layers(
        self,
        slots: Sequence[Slot],
        sources: Sequence[RowSource],
        step_count: float,
        update_fraction: float,
        progress: Progress,
    ) -> TunedHead:
        self._encoder = self._universal.encoder.copy_layers(len(self._universal.encoder.layers))
        head = create_head(self._universal, slots, reads_domain_encoder=True, temperature=_DEEP_TEMPERATURE)
        config = replace(
            _DEEP_CONFIG,
            step_count=min(math.ceil(step_count), _MAX_STEPS),
            # Without a text head, the initial weights predict nothing that is worth keeping.
            update_fraction=min(update_fraction, 1) if head.text_head else 1,
        )
        tune_encoder(self._encoder, head, self._featurizer, sources, config, self._rng, progress)
        return head

    def _label_pool(self, progress: Progress) -> tuple[list[Utterance], list[Slot]]:
        """Return the pool with the spans of `model`, and the slots that the labels or those spans give evidence on.

        A network would learn never to predict any other slot, so those are left to the prior.
        """
        progress = scale_progress(progress, 0, 1, "Tagging the waiting utterances")
        predictions = Tagger(replace(self.model, intents=None, roles=None), self._slots).tag(self._pool, progress)
        pool = [
            Utterance(row.text, prediction.spans, row.requested)
            for row, prediction in zip(self._pool, predictions, strict=True)
        ]
        names = {span.label for row in (*self._labelled, *pool) for span in row.spans or ()}
        if len(names) < len(self._slots):  # The prior's false positives are evidence too.
            predictions = Tagger(Model(self._featurizer), self._network_slots).tag([*self._labelled, *pool])
            names |= {span.label for prediction in predictions for span in prediction.spans}
        if not names:
            raise BoeError("no slot occurs in the labels or is found in the waiting utterances; describe the slots")
        return pool, [slot for slot in self._network_slots if slot.name in names]

    def _build_sources(self, pool: Sequence[Utterance], batch_size: int) -> list[RowSource]:
        # Real labels are more reliable, so their share of a batch is larger than their share of the rows.
        labelled_weight, pool_weight = math.sqrt(len(self._labelled)), math.sqrt(len(pool))
        labelled_size = math.ceil(batch_size * labelled_weight / (labelled_weight + pool_weight))
        return [
            RowSource(self._labelled, labelled_size, swap_probability=0.3, mask_probability=0.08),
            RowSource(pool, batch_size - labelled_size, swap_probability=0.4, mask_probability=0.15),
        ]

    def _replace_network(self, network: Ensemble | TunedHead) -> None:
        round_to_half_precision(network)
        featurizer = replace(self._featurizer, domain_encoder=TunedEncoder.quantize(self._encoder))
        self.model = replace(self.model, featurizer=featurizer, network=network)
