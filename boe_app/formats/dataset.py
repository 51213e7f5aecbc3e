"""The format-independent content of a file."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from boe_app.errors import BoeError
from boe_app.formats.options import Layout
from boe_app.text.spans import Utterance
from boe_app.utils.spool import Spool


class AmbiguousColumnError(BoeError):
    """Any of `columns` could be the text column, so the user must select one."""

    def __init__(self, message: str, columns: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.columns = list(columns)


@dataclass
class Vocabulary:
    word_lists: dict[str, list[str]] = field(default_factory=dict)
    """Values by slot name."""
    patterns: dict[str, list[str]] = field(default_factory=dict)
    """Regular expressions by slot name."""
    synonyms: dict[str, list[str]] = field(default_factory=dict)
    """Synonyms by canonical value."""
    slot_synonyms: dict[str, dict[str, list[str]]] = field(default_factory=dict, compare=False)
    """By slot name, those of `synonyms` that belong to that slot's list entity."""


@dataclass(frozen=True)
class RowError:
    row: int
    message: str


@dataclass
class Dataset:
    name: str
    format: str
    rows: Spool[Utterance] = field(default_factory=Spool)
    """The valid rows, in file order."""
    row_errors: Spool[RowError] = field(default_factory=Spool)
    """One error per invalid row. These rows are not in `rows`."""
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    notes: list[str] = field(default_factory=list)
    """One message per kind of valid content that the reader omitted."""
    language: str = ""
    """The language tag that the file declares."""
    layout: Layout = field(default_factory=Layout)

    def get_valid_rows(self) -> Spool[Utterance]:
        """Return `rows`, or raise BoeError for the first of `row_errors`."""
        if not self.row_errors:
            return self.rows
        first_error = self.row_errors[0]
        remaining_count = len(self.row_errors) - 1
        suffix = f" (and {remaining_count:,} more broken row{'s' * (remaining_count > 1)})" if remaining_count else ""
        raise BoeError(f"{self.name}, row {first_error.row}: {first_error.message}{suffix}")
