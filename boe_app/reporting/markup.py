"""Utterances and tables as HTML, with user text escaped. The CSS classes are defined in app.css."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from boe_app.schema.slots import Slot
from boe_app.text.spans import Span, Utterance


def get_hue(slot_index: int) -> int:
    """Return a hue in degrees. Golden-angle steps keep adjacent slots distinct for any slot count."""
    return (170 + 137 * slot_index) % 360


def render_spans(text: str, spans: Iterable[Span], slots: Sequence[Slot]) -> str:
    hues = {slot.name: get_hue(index) for index, slot in enumerate(slots)}
    parts = []
    offset = 0
    for span in spans:
        value = escape(text[span.start : span.end])
        label = escape(span.label)
        parts += [
            escape(text[offset : span.start]),
            f'<mark style="--hue: {hues.get(span.label, 0)}">{value}<small>{label}</small></mark>',
        ]
        offset = span.end
    return "".join(parts) + escape(text[offset:])


def render_utterances(utterances: Iterable[Utterance], slots: Sequence[Slot]) -> str:
    rows = (f'<p dir="auto">{render_spans(row.text, row.spans or (), slots)}</p>' for row in utterances)
    return f'<div class="boe-tagged">{"".join(rows)}</div>'


def render_comparison(
    titles: tuple[str, str], rows: Iterable[tuple[Utterance, Iterable[Span]]], slots: Sequence[Slot]
) -> str:
    """Return a two-column table: each utterance with its spans, and with the spans paired with it in `rows`."""
    cells = (
        [render_spans(row.text, spans, slots) for spans in (row.spans or (), other_spans)] for row, other_spans in rows
    )
    return _assemble_table("boe-table boe-tagged", titles, cells)


def render_labels(titles: Iterable[str], rows: Iterable[Sequence[Utterance]], slots: Sequence[Slot]) -> str:
    """Return a table with a column for each label of an utterance. An intent unlike the first label's is marked."""

    def render_label(label: Utterance, gold: Utterance) -> str:
        css_class = "boe-intent" if label.intent == gold.intent else "boe-intent boe-wrong"
        intent = f' <bdi class="{css_class}">{escape(label.intent or "no intent")}</bdi>' if gold.intent else ""
        return render_spans(label.text, label.spans or (), slots) + intent

    cells = ([render_label(label, labels[0]) for label in labels] for labels in rows)
    return _assemble_table("boe-table boe-tagged", titles, cells)


def render_table(rows: Sequence[dict[str, Any]]) -> str:
    cells = (map(_render_cell, row.values()) for row in rows)
    return _assemble_table("boe-table", rows[0], cells) if rows else ""


def _render_cell(value: object) -> str:
    if value is None:
        return "–"
    return f"{value:,.1f}" if isinstance(value, float) else escape(str(value))


def _assemble_table(classes: str, titles: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head = "".join(f"<th>{escape(title)}</th>" for title in titles)
    body = "".join("<tr>" + "".join(f'<td dir="auto">{cell}</td>' for cell in row) + "</tr>" for row in rows)
    return f'<table class="{classes}"><tr>{head}</tr>{body}</table>'
