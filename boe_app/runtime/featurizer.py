"""Computing `Features` with the universal tagger, its experts and the published experts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from boe_app.progress import Progress, ignore_progress, scale_progress
from boe_app.runtime.features import Batch, Features, encode_requested_slots
from boe_app.runtime.gazetteers import add_match_logits, apply_gazetteers
from boe_app.runtime.lattice import MASKED_LOGIT, Lattice, expand_to_labels, get_label_indices
from boe_app.runtime.protocols import DomainEncoder, ExpertLabels, Network, UniversalNetwork
from boe_app.runtime.short_answers import add_short_answer_bias
from boe_app.runtime.similarity_prior import apply_similarity_prior
from boe_app.runtime.text_prior import apply_slot_texts
from boe_app.runtime.threads import use_one_thread
from boe_app.schema.slots import Slot
from boe_app.text.spans import Utterance
from boe_app.text.tokenization import TOKENIZATION_VERSION, Words, split_words, to_encoder_row

_MAX_PUBLISHED_LOGIT = 5.0
_MAX_PUBLISHED_TRANSITION = 0.1

type _RequestedSlots = Sequence[Sequence[str]]
"""For each row, its requested slots, under their universal names if they are linked."""


@dataclass(frozen=True)
class PublishedExpert:
    """Another domain's LSTM-BoE. Its inputs come from all of the universal tagger's experts, and no published one."""

    name: str
    network: Network
    slots: Mapping[str, str]
    """For each slot that it adds to the universal schema, that slot's name in `network`."""
    in_bag: bool = True
    """If False, it supplies the prior of its slots, but no states."""
    redacted_slots: frozenset[str] = frozenset()
    """The names in `network` of the slots whose definitions are neither used nor saved."""

    @property
    def network_slots(self) -> tuple[Slot, ...]:
        return tuple(
            Slot(slot.name, slot.universal, ids=slot.ids) if slot.name in self.redacted_slots else slot
            for slot in self.network.slots
        )


@dataclass(frozen=True)
class Featurizer:
    universal: UniversalNetwork | None
    """None for a model that needs no encoder."""
    disabled_experts: frozenset[str] = frozenset()
    """Families of the universal tagger's experts."""
    published_experts: tuple[PublishedExpert, ...] = ()
    default_tokenization_version: int = TOKENIZATION_VERSION
    """Used if `universal` is None."""
    domain_encoder: DomainEncoder | None = None

    @property
    def tokenization_version(self) -> int:
        return self.universal.manifest.tokenization_version if self.universal else self.default_tokenization_version

    @property
    def families(self) -> tuple[str, ...]:
        """The families of the enabled experts."""
        families = self.universal.families if self.universal else ()
        return tuple(family for family in families if family not in self.disabled_experts)

    def redact_unlinked_slots(self, slots: Sequence[Slot]) -> Featurizer:
        """Return a copy without the definitions of the published experts' slots that none of `slots` links to.

        Word lists and the like are another domain's data, which must not leave in this domain's model file.
        """
        links = {slot.universal for slot in slots}
        experts = []
        for expert in self.published_experts:
            linked_names = {network_name for name, network_name in expert.slots.items() if name in links}
            unlinked_names = frozenset(slot.name for slot in expert.network.slots) - linked_names
            experts.append(replace(expert, redacted_slots=unlinked_names))
        return replace(self, published_experts=tuple(experts))

    def tokenize(self, utterances: Sequence[Utterance], slots: Sequence[Slot]) -> Features:
        """Return the features that need no network."""
        words = [split_words(utterance.text, self.tokenization_version) for utterance in utterances]
        rows = [to_encoder_row(row, self.tokenization_version) for row in words]
        empty = torch.zeros(sum(map(len, rows)), 0)
        label_count = 1 + 2 * len(slots)
        rule_logits = torch.zeros(len(empty), label_count)
        masked_logits = expand_to_labels(torch.full((len(empty), len(slots)), MASKED_LOGIT), 0)
        prior = masked_logits, torch.zeros(label_count, label_count), [False] * len(slots)
        features = Features(utterances, words, rows, rule_logits, empty, empty, empty, empty, *prior)
        add_match_logits(features, slots, self.tokenization_version)
        add_short_answer_bias(features.rule_logits, rows, _encode_requests(utterances, slots))
        return features

    @torch.no_grad()
    def featurize(
        self,
        utterances: Sequence[Utterance],
        slots: Sequence[Slot],
        progress: Progress = ignore_progress,
        *,
        with_prior: bool = True,
        reads_text: bool = True,
    ) -> Features:
        """If not `reads_text`, a linked slot has the logits of its universal slot, in competition with all others."""
        with use_one_thread():
            features = self.tokenize(utterances, slots)
        rows = features.encoder_rows
        if self.domain_encoder:
            end = 0.3 if with_prior else 1.0
            encodings = self.domain_encoder.encode(rows, scale_progress(progress, 0, end))
            features = replace(features, domain_embeddings=torch.from_numpy(np.concatenate(encodings)))
            progress = scale_progress(progress, end, 1)
        if not (self.universal and with_prior):
            return features

        links = {slot.name: slot.universal for slot in slots}
        requested = [[links.get(name) or name for name in row.requested] for row in utterances]
        encoded = torch.from_numpy(np.concatenate(self.universal.encode(rows, self.families, progress)))
        with use_one_thread():
            embeddings, expert_states = encoded.tensor_split([self.universal.width], dim=1)
            logits = _compute_universal_logits(self.universal, embeddings, rows, requested)
            transitions = torch.from_numpy(self.universal.transitions)
            source_slots = list(self.universal.slots)
            source_logits = [logits]
            features = replace(features, embeddings=embeddings)
            is_tagged: Tensor | bool = False
            if self.published_experts and not self.universal.reads_slot_text:
                is_tagged = _link_prior(features, logits, transitions, source_slots, slots).decode_prior()[:, None] > 0
            for expert in self.published_experts:
                states, expert_logits, expert_transitions = self._run_published_expert(expert, utterances, requested)
                if expert.in_bag:
                    expert_states = expert_states + states
                    source_logits.append(expert_logits)
                network_names = [slot.name for slot in expert.network.slots]
                labels = get_label_indices([network_names.index(name) for name in expert.slots.values()])[1:]
                # A published slot was trained on one domain only, so the universal tagger's spans take precedence.
                added_logits = expert_logits[:, labels].clamp_max(_MAX_PUBLISHED_LOGIT) + MASKED_LOGIT * is_tagged
                added_transitions = expert_transitions[labels][:, labels].clamp_max(_MAX_PUBLISHED_TRANSITION)
                logits = torch.cat([logits, added_logits], dim=1)
                transitions = torch.block_diag(transitions, added_transitions)
                source_slots += expert.slots
            source_probabilities = (torch.cat(source_logits, dim=1) / 2).sigmoid().half()
            features = replace(features, expert_states=expert_states, source_probabilities=source_probabilities)
            features = _link_prior(features, logits, transitions, source_slots, slots)
            if not (reads_text and self.universal.reads_slot_text):
                return apply_similarity_prior(features, slots, self.universal)
            features = apply_slot_texts(features, slots, self.universal)
            add_short_answer_bias(features.logits, rows, _encode_requests(utterances, slots))
            apply_gazetteers(features, slots, self.universal)
            return features

    def predict_expert_labels(self, batch: Batch) -> ExpertLabels:
        """Return l_i^j, the input of a CRF-BoE: for each word of each row, the label that each expert predicts."""
        lattices = {}
        if self.universal and self.families:
            for family, scores in self.universal.compute_expert_scores(batch, self.families).items():
                lattices[family] = Lattice(
                    torch.from_numpy(scores.emissions), torch.from_numpy(scores.transitions), batch.lengths
                )
        utterances = [batch.features.utterances[row] for row in batch.rows]
        for expert in self.published_experts:
            if expert.in_bag:
                _, logits, transitions = self._run_published_expert(expert, utterances, batch.requested)
                emissions = pad_sequence(list(logits.split(batch.lengths.tolist())), batch_first=True)
                lattices[f"published {expert.name}"] = Lattice(emissions, transitions, batch.lengths)
        labels: ExpertLabels = [[[] for _ in range(length)] for length in batch.lengths.tolist()]
        for name, lattice in lattices.items():
            for row_labels, path in zip(labels, lattice.decode(), strict=True):
                predicted = [f"{name} O"] * len(row_labels)
                for first, last, slot, _ in path.spans:
                    predicted[first:last] = [f"{name} B {slot}"] + [f"{name} I {slot}"] * (last - first - 1)
                for word_labels, label in zip(row_labels, predicted, strict=True):
                    word_labels.append(label)
        return labels

    def _run_published_expert(
        self, expert: PublishedExpert, utterances: Sequence[Utterance], requested: _RequestedSlots
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Return the expert's states h^e [N, expert width], logits [N, L] and transitions [L, L]."""
        slots = expert.network_slots
        network_names = {slot.universal: slot.name for slot in slots} | dict(expert.slots)
        rows = [
            replace(row, requested=tuple(network_names.get(name, name) for name in names))
            for row, names in zip(utterances, requested, strict=True)
        ]
        featurizer = Featurizer(self.universal)
        features = featurizer.featurize(rows, slots)
        states = torch.empty_like(features.expert_states)
        logits = torch.empty_like(features.logits)
        transitions = features.transitions
        for batch in features.iter_batches():
            scores = expert.network.compute_scores(batch, featurizer.predict_expert_labels)
            batch.scatter(torch.from_numpy(scores.states), states)
            batch.scatter(torch.from_numpy(scores.emissions), logits)
            transitions = torch.from_numpy(scores.transitions)
        return states, logits, transitions


def _compute_universal_logits(
    universal: UniversalNetwork, embeddings: Tensor, rows: Sequence[Words], requested: _RequestedSlots
) -> Tensor:
    request_flags = encode_requested_slots(universal.slots, requested)
    if request_flags is None:
        return torch.from_numpy(universal.compute_logits(embeddings.numpy(), None))
    lengths = torch.tensor([len(row) for row in rows])
    word_flags = request_flags.repeat_interleave(lengths, dim=0)
    logits = torch.from_numpy(universal.compute_logits(embeddings.numpy(), word_flags.numpy()))
    add_short_answer_bias(logits, rows, request_flags)
    return logits


def _encode_requests(utterances: Sequence[Utterance], slots: Sequence[Slot]) -> Tensor | None:
    return encode_requested_slots([slot.name for slot in slots], [row.requested for row in utterances])


def _link_prior(
    features: Features, logits: Tensor, transitions: Tensor, source_slots: Sequence[str], slots: Sequence[Slot]
) -> Features:
    """Return `features` with the prior of `slots`. A slot with no link to `source_slots` is masked."""
    source_indices = {name: index for index, name in enumerate(source_slots)}
    has_prior = [slot.universal in source_indices for slot in slots]
    is_linked = expand_to_labels(torch.tensor(has_prior, dtype=torch.bool), True)
    labels = get_label_indices([source_indices.get(slot.universal or "", 0) for slot in slots]) * is_linked
    linked_transitions = transitions[labels][:, labels] * is_linked * is_linked[:, None]
    linked_logits = logits[:, labels].masked_fill(~is_linked, MASKED_LOGIT)
    return replace(features, logits=linked_logits, transitions=linked_transitions, has_prior=has_prior)
