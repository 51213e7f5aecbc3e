"""Validate and collect the rows, row errors and vocabulary that a reader produces."""

from collections.abc import Callable, Iterable, Set
from dataclasses import replace
from itertools import batched
from typing import Any

from boe_app.errors import BoeError
from boe_app.formats.dataset import Dataset, RowError
from boe_app.formats.notes import Notes
from boe_app.formats.options import Question, ReadOptions
from boe_app.formats.unused import find_unused_fields, is_span_list
from boe_app.text.spans import Span, Split, Utterance
from boe_app.text.validation import MAX_TEXT_LENGTH, check_name, check_utterance

# A substring of an utterance, and its span if it is a slot value.
type Segment = tuple[str, Span | None]

ROW_BATCH_SIZE = 5000
TEMPLATES_NOTE = "Templates, which are not utterances, are left out"
OTHER_LANGUAGE_NOTE = "Files in another language than the agent's main one are left out"
_SPLITS: dict[str, Split] = {"train": "train", "training": "train", "test": "test", "testing": "test"}


class RowLimitError(BoeError):
    """Stops a reader once the dataset has `max_rows` rows."""


class DatasetBuilder:
    def __init__(self, dataset: Dataset, options: ReadOptions) -> None:
        self.dataset = dataset
        self.options = options
        self.layout = dataset.layout
        self.column = options.get("column")
        self.include_spans = options.get("spans", True)
        self.notes = Notes()

    def ask_question(self, question: Question) -> Any:
        """Return the user's answer, or None if there is nobody to ask."""
        ask = self.options.get("ask")
        return ask(question) if ask else None

    def add_rows[Item](
        self,
        items: Iterable[tuple[int, Item | BoeError]],
        parse_row: Callable[[Item], Utterance],
        *,
        section: str = "",
        keep_empty: bool = False,
        used_fields: Set[str] | None = None,
    ) -> None:
        """Parse `(row_number, item)` pairs. An item that is or raises a BoeError becomes a row error.

        `section` names the items' sheet or intent in error messages. Given the `used_fields` of JSON objects, any other
        field that looks like labels is reported.
        """
        rows, max_rows = self.dataset.rows, self.options.get("max_rows")
        for row_number, item in items:
            try:
                if isinstance(item, BoeError):
                    raise item
                row = check_utterance(parse_row(item))
            except BoeError as error:
                message = f"in {section!r}, {error}" if section else str(error)
                self.dataset.row_errors.append(RowError(row_number, message))
                continue
            if used_fields and isinstance(item, dict) and not item.keys() <= used_fields:
                has_unread_spans = self.note_unused_fields(item, used_fields)
                if has_unread_spans and row.spans == () and item.keys().isdisjoint(("spans", "entities")):
                    row = replace(row, spans=None)
            if keep_empty or row.text.strip():
                rows.append(row)
                if max_rows and len(rows) >= max_rows:
                    raise RowLimitError

    def add_texts(self, texts: Iterable[str], first_row_number: int = 1, section: str = "") -> None:
        """Add unlabelled rows. Decoded text can only be too long or contain NUL, so one check covers a batch."""
        for batch in batched(texts, ROW_BATCH_SIZE, strict=False):
            if self.options.get("max_rows") or max(map(len, batch)) > MAX_TEXT_LENGTH or "\0" in "".join(batch):
                self.add_rows(enumerate(batch, first_row_number), Utterance, section=section)
            else:
                self.dataset.rows.extend(map(Utterance, filter(str.strip, batch)))
            first_row_number += len(batch)

    def note_unused_fields(self, record: dict[str, Any], used_fields: Set[str]) -> bool:
        """Count the other fields of `record` that look like labels. Return whether one of them is a list of spans."""
        unused_fields = find_unused_fields(record, used_fields) if self.include_spans else {}
        for name in unused_fields:
            self.notes.add_named("Rows with the field {}, which boe does not read", name)
        return any(map(is_span_list, unused_fields.values()))

    def parse_split(self, value: object, field: str) -> Split | None:
        if value is None or value == "" or not self.include_spans:
            return None
        if (split := _SPLITS.get(str(value).strip().lower())) is None:
            self.notes.add_named("Values of {} other than train and test are ignored", field)
        return split

    def select_intent(self, classes: list[str]) -> str | None:
        """Return the only one of `classes`, since an utterance has one intent."""
        if len(classes) > 1:
            self.notes["Utterances with several classes get no intent"] += 1
        return classes[0] if len(classes) == 1 else None

    def add_words(self, slot: str, words: Iterable[str]) -> None:
        self._extend_list(self.dataset.vocabulary.word_lists, slot, words)

    def add_patterns(self, slot: str, patterns: Iterable[str]) -> None:
        self._extend_list(self.dataset.vocabulary.patterns, slot, patterns)

    def add_synonyms(self, value: str, synonyms: Iterable[str]) -> None:
        self._extend_list(self.dataset.vocabulary.synonyms, value, synonyms)

    def add_list_entry(self, slots: Iterable[str], value: str, synonyms: list[str]) -> None:
        """Add a list entity's canonical `value` and its `synonyms` to each of the `slots` that use the entity."""
        alternatives = [synonym for synonym in synonyms if synonym != value]
        for slot in slots:
            self.add_words(slot, [value, *synonyms])
            if alternatives and self.include_spans:
                self._extend_list(self.dataset.vocabulary.slot_synonyms.setdefault(slot, {}), value, alternatives)
        self.add_synonyms(value, alternatives)

    def set_language(self, language: object) -> None:
        """Record the first language tag that the file declares."""
        if isinstance(language, str) and not self.dataset.language:
            self.dataset.language = language.strip()

    def join_segments(self, segments: Iterable[Segment], intent: str | None) -> Utterance:
        """Concatenate `segments` into an utterance, for formats that have no character offsets."""
        texts = []
        spans = []
        start = 0
        for text, span in segments:
            if span is not None:
                spans.append(Span(start, start + len(text), span.label, span.value, role=span.role, group=span.group))
            texts.append(text)
            start += len(text)
        return Utterance("".join(texts), tuple(spans) if self.include_spans else None, intent=intent or None)

    def build_dataset(self) -> Dataset:
        vocabulary = self.dataset.vocabulary
        for lists in (vocabulary.word_lists, vocabulary.patterns, vocabulary.synonyms):
            lists.update({name: list(dict.fromkeys(entries)) for name, entries in lists.items()})
        self.dataset.notes = self.notes.format_messages()
        return self.dataset

    def _extend_list(self, lists: dict[str, list[str]], name: str, entries: Iterable[str]) -> None:
        if not self.include_spans or not (entries := list(filter(str.strip, entries))):
            return
        try:
            check_name(name, "list")
            for entry in entries:
                check_utterance(Utterance(entry))
        except BoeError:
            self.notes["Entries of lists that have no usable name or cannot be stored are left out"] += len(entries)
        else:
            lists.setdefault(name, []).extend(entries)


def make_segment(text: str, label: str | None) -> Segment:
    return text, Span(0, len(text), label) if label else None
