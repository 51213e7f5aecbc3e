"""MASSIVE JSONL: `annot_utt` marks spans as `[slot : text]`."""

import re
from dataclasses import replace
from typing import NotRequired, TypedDict

from pydantic import with_config

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import DatasetBuilder, make_segment
from boe_app.formats.input_file import InputFile
from boe_app.formats.validation import COERCE_NUMBERS, validate_as
from boe_app.text.spans import Span, Utterance
from boe_app.text.validation import check_utterance

_SPAN_MARKUP = re.compile(r"\[([^\[\]\s]+) : ([^\[\]]*)\]")
_USED_FIELDS = {"id", "locale", "utt", "annot_utt", "intent", "partition", "worker_id", "slot_method"}


@with_config(COERCE_NUMBERS)
class _Record(TypedDict):
    annot_utt: str
    locale: NotRequired[object]
    utt: NotRequired[str]
    intent: NotRequired[str | None]
    partition: NotRequired[object]


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    def parse_row(item: object) -> Utterance:
        record = validate_as(_Record, item)
        builder.set_language(record.get("locale"))
        prefix, *groups = _SPAN_MARKUP.split(record["annot_utt"])
        segments = [make_segment(prefix, None)]
        for label, text, suffix in zip(groups[::3], groups[1::3], groups[2::3], strict=True):
            segments += [make_segment(text, label), make_segment(suffix, None)]
        row = builder.join_segments(segments, record.get("intent"))
        row = _align_spans(row, record.get("utt", row.text))
        split = builder.parse_split(record.get("partition"), "partition")
        return replace(row, split=split) if split else row

    builder.add_rows(input_file.iter_records(), parse_row, used_fields=_USED_FIELDS)


def _align_spans(row: Utterance, text: str) -> Utterance:
    """Map the spans onto `text`. In Chinese and Japanese, `annot_utt` has spaces around spans that `utt` lacks."""
    if row.text == text or not row.spans:
        return replace(row, text=text)
    if "".join(row.text.split()) != "".join(text.split()):
        raise BoeError("'annot_utt' without its markup differs from 'utt'")
    offset_map = dict(zip(_find_nonspace_offsets(row.text), _find_nonspace_offsets(text), strict=True))
    spans = tuple(
        Span(offset_map[span.start], offset_map[span.end - 1] + 1, span.label)
        for span in check_utterance(row).spans or ()
    )
    return replace(row, text=text, spans=spans)


def _find_nonspace_offsets(text: str) -> list[int]:
    return [offset for offset, character in enumerate(text) if not character.isspace()]
