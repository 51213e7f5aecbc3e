"""How a file is read: the user's choices, the detected layout, and the questions that detection leaves open."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

type Unmarked = Literal["waiting", "labelled"]


@dataclass(frozen=True)
class Question:
    option: str
    """The key of `ReadOptions` that answers it."""
    text: str
    choices: dict[Any, str]
    """A description of each value of `option`."""


type Ask = Callable[[Question], Any]
"""Returns one of `Question.choices`, or None to accept the default."""


class ReadOptions(TypedDict, total=False):
    """An option that is missing or None is detected from the content."""

    format: str | None
    encoding: str | None
    sheet: str | None
    """The name or 1-based number of a worksheet."""
    header_row: int | None
    """The 1-based number of a table's header row, or 0 if it has none."""
    column: str | None
    """The name or 1-based number of a table's text column."""
    unmarked: Unmarked | None
    """The state of doccano rows that have no span."""
    spans: bool
    """With False, labels are neither read nor validated."""
    max_rows: int | None
    """Reading may stop after this many valid rows."""
    ask: Ask | None


@dataclass
class Layout:
    """The options that a file was read with, and their alternatives. A field is empty where it does not apply."""

    encoding: str | None = None
    sheets: list[str] = field(default_factory=list)
    selected_sheets: list[str] = field(default_factory=list)
    leading_rows: dict[int, str] = field(default_factory=dict, repr=False)
    """An excerpt of each row that could be the header, by row number."""
    header_row: int | None = None
    columns: dict[str, str] = field(default_factory=dict, repr=False)
    """A description of each column, by the value that selects it."""
    column: str | None = None
    unmarked: Unmarked | None = None
