"""Converting between slot names and the ids that are stored, so that no schema change rewrites an annotation."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, select

from boe_app.annotation.adjudication import Label
from boe_app.storage import rows
from boe_app.storage.tables import is_visible, slot_sets, slots
from boe_app.text.spans import Span

type PackedSpans = Sequence[Sequence[Any]]
"""Spans as [[start, end, slot id, confidence]]."""


class SlotIndex:
    """A domain's slots at one moment. A slot's key, as `Label` uses it, is its id as a string."""

    def __init__(self, connection: Connection, domain_id: int, *, include_hidden: bool = False) -> None:
        query = select(*slots.c["id", "name", "former_names", "retired", "merged_into"]).filter_by(domain_id=domain_id)
        query = query if include_hidden else query.where(is_visible(slots))
        slot_rows = {row.id: row for row in connection.execute(query.order_by("id"))}
        self.domain_id = domain_id
        self.all_ids: dict[str, int] = {row.name: row.id for row in slot_rows.values()}
        """By name, including retired and merged slots."""
        self.active_ids: dict[str, int] = {
            row.name: row.id for row in slot_rows.values() if not row.retired and not row.merged_into
        }
        self.former_names: list[tuple[str, int]] = [
            (name, row.id) for row in slot_rows.values() for name in row.former_names
        ]
        self.ids_by_alias = dict(self.former_names) | self.all_ids
        """By any name that a slot has had."""
        self.names_by_id: dict[int, str] = {}
        """A merged slot has its target's name, and a retired slot has none."""
        for slot_id, row in slot_rows.items():
            while row.merged_into:
                row = slot_rows[row.merged_into]
            if not row.retired:
                self.names_by_id[slot_id] = row.name
        self.names_by_key = {str(slot_id): name for slot_id, name in self.names_by_id.items()}
        self._own_names = {slot_id: name for name, slot_id in self.all_ids.items()}
        self._slot_set_ids: dict[frozenset[str], int] = {}

    def override_aliases(self, slot_ids: Mapping[str, int]) -> None:
        """Read these names as these slots, for input that was made before a slot's name was reused."""
        self.ids_by_alias |= {name: slot_id for name, slot_id in slot_ids.items() if slot_id in self._own_names}

    def get_own_name(self, slot_id: int) -> str:
        return self._own_names[slot_id]

    def get_current_name(self, name: str) -> str:
        """Return what the slot that `name` refers to is read as today. Any other name is returned unchanged."""
        slot_id = self.ids_by_alias.get(name)
        return name if slot_id is None else self.names_by_id.get(slot_id, self._own_names[slot_id])

    def get_aliases(self) -> dict[str, str]:
        """Return the current name for each former name of a slot, and for the name of each merged slot."""
        return {name: current for name in self.ids_by_alias if (current := self.get_current_name(name)) != name}

    def get_keys(self, names: Iterable[str] | None) -> frozenset[str]:
        """Return the keys of the slots `names` (None: all active slots), and of the slots merged with them."""
        if names is None:
            return frozenset(self.names_by_key)
        slot_ids = {self.ids_by_alias[name] for name in names if name in self.ids_by_alias}
        targets = {name for name, slot_id in self.active_ids.items() if slot_id in slot_ids}
        return frozenset(map(str, slot_ids)) | {key for key, name in self.names_by_key.items() if name in targets}

    def build_label(self, spans: Sequence[Span], covered_names: Iterable[str] | None, intent: str | None) -> Label:
        """Every span's label must be a slot. A slot that is marked counts as covered."""
        keyed_spans = tuple(
            Span(span.start, span.end, str(self.ids_by_alias[span.label]), span.value, None, span.role, span.group)
            for span in spans
        )
        return Label(keyed_spans, self.get_keys(covered_names) | {span.label for span in keyed_spans}, intent)

    def pack_spans(self, spans: Iterable[Span]) -> PackedSpans:
        return [
            [span.start, span.end, self.ids_by_alias[span.label], span.confidence]
            for span in spans
            if span.label in self.ids_by_alias
        ]

    def unpack_spans(self, packed: PackedSpans) -> tuple[Span, ...]:
        return tuple(
            Span(start, end, self.names_by_id[slot_id], confidence=confidence)
            for start, end, slot_id, confidence in packed
            if slot_id in self.names_by_id
        )

    def pack_requested(self, names: Iterable[str]) -> list[int | str]:
        return [self.ids_by_alias.get(name, name) for name in names]

    def unpack_requested(self, packed: Iterable[int | str]) -> tuple[str, ...]:
        slots_or_names = (self.all_ids.get(item, item) if isinstance(item, str) else item for item in packed)
        return tuple(
            item if isinstance(item, str) else self.names_by_id.get(item, self._own_names[item])
            for item in slots_or_names
        )

    def get_or_add_slot_set(self, connection: Connection, keys: frozenset[str]) -> int:
        if keys not in self._slot_set_ids:
            values = {"domain_id": self.domain_id, "slot_ids": ",".join(sorted(keys, key=int))}
            slot_set_id = connection.scalar(select(slot_sets.c.id).filter_by(**values))
            self._slot_set_ids[keys] = slot_set_id or rows.insert_row(connection, slot_sets, **values)
        return self._slot_set_ids[keys]

    def get_slot_sets(self, connection: Connection) -> dict[int, frozenset[str]]:
        """Return the keys in each stored slot set."""
        query = select(*slot_sets.c["id", "slot_ids"]).filter_by(domain_id=self.domain_id)
        return {row.id: frozenset(filter(None, row.slot_ids.split(","))) for row in connection.execute(query)}

    def get_known_slots(self, keys: Iterable[str]) -> frozenset[str] | None:
        """Return the current names of `keys`, or None if they include every active slot."""
        names = frozenset(self.names_by_key[key] for key in keys if key in self.names_by_key)
        return None if len(names) == len(self.active_ids) else names
