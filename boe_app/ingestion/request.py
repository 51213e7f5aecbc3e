"""What to import, and how."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from boe_app.errors import BoeError
from boe_app.formats.dataset import Dataset
from boe_app.text.languages import check_language


@dataclass(frozen=True)
class ImportRequest:
    domain: str
    dataset: Dataset
    test: bool = False
    suggestions: bool = False
    """Whether the labels are another model's, to be corrected."""
    skip_broken: bool = False
    links: Mapping[str, str | None] = field(default_factory=dict)
    """The universal slot that a new slot starts from. By default it is the one with the same name, if any."""
    is_file: bool = True
    """False for rows from Python, which cover every slot unless their `known_slots` says otherwise."""

    @property
    def file_name(self) -> str:
        """The name of the source that the labels count as. Empty for unnamed rows from Python."""
        return PurePath(self.dataset.name).name

    @property
    def language(self) -> str | None:
        """The language that the file declares, if a domain can have it."""
        try:
            return check_language(self.dataset.language) if self.dataset.language else None
        except BoeError:
            return None
