"""The universal schema: searching it, trying its slots, and building a new one."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from boe_app import pretraining, runtime
from boe_app.progress import Progress, ignore_progress
from boe_app.schema.manifest import Manifest
from boe_app.schema.slots import Slot, UniversalSlot
from boe_app.text.spans import Span, Utterance
from boe_app.text.tokenization import Word, split_words
from boe_app.text.validation import validate_utterances
from boe_app.utils.arguments import require_type, to_bool, to_tuple
from boe_app.workspace.access import Access

_MAX_SIMILAR_SLOTS = 6
_MIN_SIMILARITY = 0.2
_MIN_CONFIDENCE = 0.5
_MAX_COMPETING_SLOTS = 5
_MAX_QUERY_LENGTH = 200
_MAX_EXAMPLE_VALUES = 8
_MIN_RECOMMENDED_FRACTION = 0.02
_MASKED_PREFIX = "\0"  # No real slot name contains it.


@dataclass(frozen=True)
class Recommendation:
    slot: UniversalSlot
    fraction: float
    """The fraction of the utterances in which it is predicted."""
    values: list[str]
    """Its predicted values, the most frequent first."""


@dataclass(frozen=True)
class Recommendations:
    slots: list[Recommendation]
    covered_fraction: float
    """The fraction of the utterances that contain a slot of some expert."""


@dataclass(frozen=True)
class Comparison:
    """Kim et al.'s two ways to restrict the universal tagger to selected slots."""

    constrained: Utterance
    post_filtered: Utterance
    words: list[Word]
    lattice: list[tuple[str | None, bool, list[float]]]
    """For O (None), each selected slot and the strongest others: whether it is masked, and its marginals."""


class Catalogue:
    sample_size = 300
    """The number of utterances that `recommend_slots` reads."""

    def __init__(self, access: Access, language: str, home: Path) -> None:
        self._access = access
        self._taggers = access.taggers
        self._universals = access.universals
        self._language = language
        self._home = home

    def slots(self, query: str = "", *, by_meaning: bool = False) -> list[UniversalSlot]:
        """Return the slots that match `query`. `by_meaning` adds similar ones, and needs the encoder."""
        manifest = self._universals.get_manifest(self._language)
        matches = manifest.search_slots(require_type(query, str, "query"))
        if to_bool(by_meaning, "by_meaning") and query.strip():
            untuned = self._universals.load_universal(manifest.version, is_tuned=False)
            nearest = runtime.rank_by_similarity(untuned, manifest.slots, query[:_MAX_QUERY_LENGTH])[
                :_MAX_SIMILAR_SLOTS
            ]
            matches += [slot for slot, similarity in nearest if similarity >= _MIN_SIMILARITY and slot not in matches]
        return matches

    def load_encoder(self, progress: Progress = ignore_progress) -> None:
        """Download and load the encoder now, instead of at the first suggestion."""
        self._universals.load_universal(self._universals.get_manifest(self._language).version, progress=progress)

    def recommend_slots(self, rows: Iterable[str | Utterance]) -> Recommendations:
        """Return the slots that are predicted in the first `sample_size` of `rows`."""
        self._access.require_permission("design")
        manifest = self._universals.get_manifest(self._language)
        sample = list(islice(validate_utterances(rows), self.sample_size))
        slots_by_name = {slot.name: slot for slot in manifest.slots}
        value_counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        utterance_counts = Counter[str]()
        covered_count = 0
        for row, spans in zip(sample, self._tag_each_level(manifest, sample), strict=True):
            for span in spans:
                value_counts[span.label][row.text[span.start : span.end]] += 1
            utterance_counts.update(dict.fromkeys((span.label for span in spans), 1))
            covered_count += any(slots_by_name[span.label].family in manifest.experts for span in spans)
        recommendations = []
        for name, count in utterance_counts.most_common():
            if count / len(sample) > _MIN_RECOMMENDED_FRACTION:
                values = [value for value, _ in value_counts[name].most_common(_MAX_EXAMPLE_VALUES)]
                recommendations.append(Recommendation(slots_by_name[name], count / len(sample), values))
        return Recommendations(recommendations, covered_count / max(len(sample), 1))

    def propose_links(self, rows: Sequence[Utterance]) -> dict[str, str]:
        """For each label of `rows`, return the universal slot that tags its values, if one does."""
        self._access.require_permission("design")
        universal_slots = self.slots()
        tagger = self._get_tagger([Slot(slot.name, slot.name) for slot in universal_slots])
        return runtime.propose_links(tagger.model.featurizer, universal_slots, rows)

    def compare_decoders(self, text: str, selected_slots: Sequence[Slot]) -> Comparison:
        self._access.require_permission("design")
        (row,) = validate_utterances([text])
        linked_names = {slot.universal for slot in selected_slots}
        masked_slots = [
            Slot(_MASKED_PREFIX + slot.name, slot.name) for slot in self.slots() if slot.name not in linked_names
        ]
        unconstrained = self._get_tagger([*selected_slots, *masked_slots])
        filtered_spans = tuple(
            span for span in unconstrained.tag([row])[0].spans if not span.label.startswith(_MASKED_PREFIX)
        )
        marginals = zip(*unconstrained.compute_marginals(row), strict=True)
        lattice = [
            (name and name.removeprefix(_MASKED_PREFIX), bool(name and name.startswith(_MASKED_PREFIX)), list(column))
            for name, column in zip([None, *unconstrained.slot_names], marginals, strict=False)
        ]
        selected_count = 1 + len(selected_slots)
        competitors = sorted(lattice[selected_count:], key=lambda item: -max(item[2]))
        return Comparison(
            replace(row, spans=self._get_tagger(selected_slots).tag([row])[0].spans),
            replace(row, spans=filtered_spans),
            split_words(text, unconstrained.model.featurizer.tokenization_version),
            lattice[:selected_count] + competitors[:_MAX_COMPETING_SLOTS],
        )

    def build_universal(
        self,
        corpora: Path,
        *,
        out: Path | None = None,
        encoder: str | None = None,
        examples: int | None = None,
        layers: int | None = None,
        seed: int = 0,
        held_out: Sequence[str] = (),
        progress: Progress = ignore_progress,
    ) -> Manifest:
        """Build a universal tagger and its experts into `out` or, with none, for this workspace to use."""
        self._access.require_permission("administer")
        current = self._universals.get_manifest(self._language)
        revision = None if encoder else current.base_revision
        patterns = to_tuple(held_out, str, "held_out")
        config = pretraining.BuildConfig(
            encoder or current.base_encoder, examples, layers, seed, revision, patterns, current.link_weight > 0
        )
        if out:
            return pretraining.build_universal(corpora, out, config, progress)
        build_directory = self._home / "universal-build"  # A fixed path, so that the build can resume.
        pretraining.build_universal(corpora, build_directory, config, progress)
        manifest = self.use_universal(build_directory)
        shutil.rmtree(build_directory)
        return manifest

    def use_universal(self, directory: Path | None) -> Manifest:
        """Start new runs from the universal tagger in `directory` (None: the shipped one). Old models keep theirs."""
        self._access.require_permission("administer")
        return self._universals.use_universal(directory, self._language)

    def _get_tagger(self, slots: Sequence[Slot]) -> runtime.Tagger:
        return self._taggers.get_universal_tagger(self._language, None, slots)

    def _tag_each_level(self, manifest: Manifest, rows: Sequence[Utterance]) -> list[list[Span]]:
        """A slot and its children would split their probability, so each level of the hierarchy is decoded alone."""
        slots = [slot for slot in manifest.slots if not slot.free_text]
        depths = {slot.name: len(manifest.get_lineage(slot.name)) for slot in slots}
        spans_by_row: list[list[Span]] = [[] for _ in rows]
        for depth in sorted(set(depths.values())):
            upper_slots = [slot for slot in slots if depths[slot.name] <= depth]
            parents = {slot.parent for slot in upper_slots}
            tagger = self._get_tagger([Slot(slot.name, slot.name) for slot in upper_slots if slot.name not in parents])
            for spans, prediction in zip(spans_by_row, tagger.tag(rows), strict=True):
                confident_spans = (span for span in prediction.spans if (span.confidence or 0) >= _MIN_CONFIDENCE)
                spans += (span for span in confident_spans if depths[span.label] == depth)
        return spans_by_row
