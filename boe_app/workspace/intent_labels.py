"""Importing rows that have an intent and no spans as labels, for a domain of intents alone."""

from dataclasses import replace

from boe_app.formats.dataset import Dataset
from boe_app.utils.spool import Spool


def mark_intents_as_labels(dataset: Dataset) -> Dataset:
    """Return `dataset` with each such row labelled. Its label covers no slot, so slots can be added later."""
    rows = (
        replace(row, spans=(), known_slots=frozenset()) if row.spans is None and row.intent else row
        for row in dataset.rows
    )
    return replace(dataset, rows=Spool(rows))
