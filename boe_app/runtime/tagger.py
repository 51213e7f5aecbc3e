"""Tagging utterances on one lattice over a domain's slots, with or without a trained network."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch

from boe_app.progress import Progress, ignore_progress, scale_progress
from boe_app.runtime.additions import Additions
from boe_app.runtime.features import Batch, Features
from boe_app.runtime.lattice import Lattice
from boe_app.runtime.model import Model
from boe_app.runtime.threads import use_one_thread
from boe_app.schema.slots import Slot
from boe_app.schema.synonyms import add_synonyms
from boe_app.text.spans import Prediction, Span, Utterance
from boe_app.text.tokenization import WordSpan

_CHUNK_SIZE = 2048
_PRIOR_TEMPERATURE = 1.8
# Platt scaling of the text prior's confidences: in a new domain, conventions differ even where the tagger is certain.
_CALIBRATION_EXPONENT = 0.55
_CALIBRATION_ODDS = 0.78
_MAX_CONFIDENCE = 0.999
_ADDITION_MARGIN = 5.0
_MAX_RANKED_INTENTS = 10


class Tagger:
    """A model applied to the current `slots`. One that the network was not trained on is tagged by its prior."""

    def __init__(self, model: Model, slots: Sequence[Slot]) -> None:
        self.model = model
        self.slots = list(slots)
        trained_slots = model.network.slots if model.network else ()
        successors = [_find_successor(slot, slots) for slot in trained_slots]
        untrained_slots = [slot for slot in slots if slot not in successors]
        # A new slot may reuse the name of a renamed one. No real name contains NUL.
        trained_names = {slot.name for slot in trained_slots}
        aliases = {slot.name: f"{slot.name}\0" for slot in untrained_slots if slot.name in trained_names}
        # The network needs the names and links that it was trained with, but uses the current gazetteers.
        self._lattice_slots = [
            replace(new, name=old.name, universal=old.universal) if new else old
            for old, new in zip(trained_slots, successors, strict=True)
        ] + [replace(slot, name=aliases.get(slot.name, slot.name)) for slot in untrained_slots]
        self._lattice_slots = add_synonyms(self._lattice_slots, model.synonyms)
        universal = model.featurizer.universal
        self._additions = (
            Additions(trained_slots, self._lattice_slots, universal) if trained_slots and universal else None
        )
        self._needs_prior = bool(
            not model.network
            or model.network.needs_prior
            or untrained_slots
            or model.intents
            or model.roles
            or (self._additions and not self._additions.is_empty)
        )
        self._temperature = model.network.temperature if model.network else _PRIOR_TEMPERATURE
        self._is_text_prior = bool(not model.network and universal and universal.reads_slot_text)
        if self._is_text_prior:
            self._temperature = 1.0
        output_slots = [*successors, *untrained_slots]
        self._output_indices = [index for index, slot in enumerate(output_slots) if slot]
        self.slot_names = [slot.name for slot in output_slots if slot]
        self._lattice_names = aliases | {
            new.name: old.name for old, new in zip(trained_slots, successors, strict=True) if new
        }

    def tag(self, utterances: Sequence[Utterance], progress: Progress = ignore_progress) -> list[Prediction]:
        chunks = self._featurize_chunks(utterances, progress)
        return [prediction for features in chunks for prediction in self._decode_chunk(features)]

    def compute_negative_log_likelihood(
        self, utterances: Sequence[Utterance], progress: Progress = ignore_progress
    ) -> list[float]:
        """Return -log P(annotation) for each labelled utterance."""
        chunks = self._featurize_chunks(utterances, progress)
        return [loss for features in chunks for loss in self._compute_losses(features)]

    def compute_marginals(self, utterance: Utterance) -> list[list[float]]:
        """Return, for each word, the probability of O and then of each slot in `slot_names`."""
        (features,) = self._featurize_chunks([utterance], ignore_progress)
        with use_one_thread():
            for _, lattice in self._iter_lattices(features):
                (marginals,) = lattice.compute_marginals()
                return torch.cat([marginals[:, :1], marginals[:, 1::2] + marginals[:, 2::2]], dim=1).tolist()
        return []

    def _featurize_chunks(self, utterances: Sequence[Utterance], progress: Progress) -> Iterator[Features]:
        for start in range(0, len(utterances), _CHUNK_SIZE):
            chunk = [self._rename_requested(row) for row in utterances[start : start + _CHUNK_SIZE]]
            chunk_progress = scale_progress(progress, start / len(utterances), (start + len(chunk)) / len(utterances))
            yield self.model.featurizer.featurize(
                chunk, self._lattice_slots, chunk_progress, with_prior=self._needs_prior
            )

    def _rename_requested(self, utterance: Utterance) -> Utterance:
        if not utterance.requested:
            return utterance
        return replace(utterance, requested=tuple(self._lattice_names.get(name, name) for name in utterance.requested))

    @use_one_thread()
    def _decode_chunk(self, features: Features) -> list[Prediction]:
        intents = self._rank_intents(features)
        predictions = [Prediction()] * len(intents)
        for batch, lattice in self._iter_lattices(features):
            for row, path in zip(batch.rows, lattice.decode(ignores_minor_slots=self._is_text_prior), strict=True):
                words = features.words[row]
                spans = (
                    Span(
                        words[first].start,
                        words[last - 1].end,
                        self.slot_names[slot],
                        confidence=_calibrate_confidence(confidence) if self._is_text_prior else confidence,
                        role=self._predict_role(features, row, first, last, slot),
                    )
                    for first, last, slot, confidence in path.spans
                )
                predictions[row] = Prediction(tuple(spans), path.probability, intents[row])
        return predictions

    def _predict_role(self, features: Features, row: int, first: int, last: int, slot_index: int) -> str | None:
        if not self.model.roles:
            return None
        trained_name = self._lattice_slots[self._output_indices[slot_index]].name
        return self.model.roles.predict_role(features, row, WordSpan(first, last, trained_name))

    def _rank_intents(self, features: Features) -> list[tuple[tuple[str, float], ...]]:
        """Return each row's most probable intents, with their probabilities."""
        if not self.model.intents:
            return [()] * len(features.words)
        names = self.model.intents.intents
        probabilities = torch.from_numpy(self.model.intents.compute_probabilities(features))
        top = probabilities.topk(min(_MAX_RANKED_INTENTS, len(names)))
        return [
            tuple(zip((names[index] for index in indices), values, strict=True))
            for indices, values in zip(top.indices.tolist(), top.values.tolist(), strict=True)
        ]

    @use_one_thread()
    def _compute_losses(self, features: Features) -> list[float]:
        gold_labels = features.get_gold_labels(self.slot_names)
        candidate_mask = features.get_candidate_mask(self.slot_names)
        losses = torch.zeros(len(features.words), dtype=torch.double)
        for batch, lattice in self._iter_lattices(features):
            target_mask = batch.gather(gold_labels)[..., None] == torch.arange(1 + 2 * len(self.slot_names))
            losses[batch.rows] = lattice.compute_loss(target_mask, batch.gather(candidate_mask))
        return losses.tolist()

    def _iter_lattices(self, features: Features) -> Iterator[tuple[Batch, Lattice]]:
        network = self.model.network
        added_labels = self._additions.find_labels(features) if self._additions else None
        for batch in features.iter_batches():
            lattice = batch.get_prior()
            if network:
                scores = network.compute_scores(batch, self.model.featurizer.predict_expert_labels)
                label_count = len(scores.transitions)
                lattice.emissions[..., :label_count] = torch.from_numpy(scores.emissions)
                lattice.transitions[:label_count, :label_count] = torch.from_numpy(scores.transitions)
            if added_labels is not None:
                winning_logits = lattice.emissions.amax(dim=2, keepdim=True) + _ADDITION_MARGIN
                lattice.emissions = torch.where(batch.gather(added_labels), winning_logits, lattice.emissions)
            yield batch, lattice.constrain(self._output_indices).apply_temperature(self._temperature)


def _calibrate_confidence(confidence: float) -> float:
    confidence = min(confidence, _MAX_CONFIDENCE)
    odds: float = _CALIBRATION_ODDS * (confidence / (1 - confidence)) ** _CALIBRATION_EXPONENT
    return odds / (1 + odds)


def _find_successor(trained_slot: Slot, slots: Sequence[Slot]) -> Slot | None:
    """Return the member of `slots` that `trained_slot` became through any renames and merges."""
    if trained_slot.ids:
        return next((slot for slot in slots if trained_slot.ids[0] in slot.ids), None)
    return next((slot for slot in slots if slot.name == trained_slot.name), None)
