"""Counts of the content that a conversion omits or changes."""

from collections import Counter
from collections.abc import Sequence

_MAX_NAMED_NOTES = 30


class Notes(Counter[str]):
    """Counts keyed by the message that reports them."""

    def add_named(self, template: str, name: str, count: int = 1) -> None:
        """Count under `template` formatted with `name`. A file can have any number of names, so later ones merge."""
        message = template.format(repr(name[:40]))
        self[message if message in self or len(self) < _MAX_NAMED_NOTES else template.format("(others)")] += count

    def format_messages(self) -> list[str]:
        return [f"{message}: {count:,}." for message, count in self.items() if count]


def format_names(names: Sequence[str]) -> str:
    return ", ".join(repr(name[:40]) for name in names[:12]) + (", …" if len(names) > 12 else "")
