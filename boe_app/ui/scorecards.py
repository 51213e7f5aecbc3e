"""The tables of a scorecard, which Results and Evaluate share."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from boe_app.evaluation.comparison import Comparison
from boe_app.evaluation.scorecard import Scorecard
from boe_app.reporting import gate, markup, tables
from boe_app.schema.slots import Slot
from boe_app.text.spans import Utterance
from boe_app.ui import widgets

_PAGE_SIZE = 30
_MAX_NARROW_COLUMNS = 6


def render_slot_scores(scorecard: Scorecard, comparison: Comparison | None = None) -> None:
    if scorecard.span_evaluation:
        score_rows = gate.add_baseline_f1(tables.build_slot_rows(scorecard.span_evaluation), comparison)
        _render_tables(score_rows, tables.build_slot_confusion_rows(scorecard.slot_confusions))


def render_intent_scores(scorecard: Scorecard, comparison: Comparison | None = None) -> None:
    score_rows = gate.add_baseline_f1(tables.build_intent_rows(scorecard.intents), comparison)
    _render_tables(score_rows, tables.build_intent_confusion_rows(scorecard.intent_confusions))


def render_labels(titles: Sequence[str], rows: Sequence[Sequence[Utterance]], slots: Sequence[Slot]) -> None:
    """Render each row's labels side by side, one page at a time."""
    if not rows:
        st.caption("There are no such rows.")
        return
    start = 0
    if len(rows) > _PAGE_SIZE:
        start = st.selectbox(
            "Rows",
            range(0, len(rows), _PAGE_SIZE),
            format_func=lambda index: f"{index + 1:,} to {min(index + _PAGE_SIZE, len(rows)):,} of {len(rows):,}",
            label_visibility="collapsed",
            width=240,
        )
    st.html(markup.render_labels(titles, rows[start : start + _PAGE_SIZE], slots))


def _render_tables(score_rows: Sequence[dict[str, Any]], confusion_rows: Sequence[dict[str, Any]]) -> None:
    is_wide = any(len(row) > _MAX_NARROW_COLUMNS for row in score_rows)
    score_column, confusion_column = (st.container(), st.container()) if is_wide else st.columns([3, 2])
    with score_column:
        widgets.render_table(score_rows, F1="bar", F1_before="%.0f", Precision="%.0f", Recall="%.0f")
    if confusion_rows:
        with confusion_column:
            widgets.render_table(confusion_rows)
