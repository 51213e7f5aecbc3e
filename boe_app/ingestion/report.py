"""What an import added, or would add."""

from dataclasses import dataclass, field

from boe_app.formats.dataset import RowError
from boe_app.formats.options import Layout
from boe_app.schema.slots import Slot


@dataclass(slots=True)
class ImportReport:
    rows: int = 0
    labelled: int = 0
    """Rows that added a label or changed a vote."""
    waiting: int = 0
    """Rows that became waiting utterances."""
    drawn: int = 0
    """Those of the waiting ones that were set aside for the test set."""
    suggested: int = 0
    repeats: int = 0
    """Rows that change no label."""
    conflicts: int = 0
    """Rows that label a known utterance in another way."""
    shared: int = 0
    """Texts that were given for both training and test."""
    empty: int = 0
    broken: int = 0
    erased: int = 0
    """Rows that were skipped because their text was erased."""
    intents: int = 0
    """Rows with no spans that gave a stored utterance a new intent."""
    new_slots: list[Slot] = field(default_factory=list)
    format: str = ""
    row_errors: list[RowError] = field(default_factory=list)
    """The first few of the broken rows."""
    remarks: list[str] = field(default_factory=list)
    layout: Layout = field(default_factory=Layout)
    """The encoding, sheets, header row and column that the file was read with."""

    def format_notes(self) -> list[str]:
        """Return the report as sentences, which contain no utterance's text."""
        notes = {
            "Set aside at random for the test set": self.drawn,
            "With suggestions to be corrected": self.suggested,
            "Intents given to stored utterances": self.intents,
            "Repeats, which add nothing": self.repeats,
            "Conflicting labels, kept for review": self.conflicts,
            "Texts in both train and test, kept in test": self.shared,
            "Rows with no text, left out": self.empty,
            "Broken rows, left out": self.broken,
            "Texts that were erased, left out": self.erased,
        }
        summary = f"Rows read: {self.rows:,}. New labelled: {self.labelled:,}. New waiting: {self.waiting:,}."
        return [summary, *(f"{note}: {count:,}." for note, count in notes.items() if count), *self.remarks]
