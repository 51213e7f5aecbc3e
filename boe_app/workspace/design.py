"""Changing a domain's slots, before or after labelling has begun. No change rewrites or loses an annotation."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection

from boe_app.errors import BoeError
from boe_app.schema.definition import Definition
from boe_app.schema.patterns import compile_pattern
from boe_app.schema.slots import Slot, check_slot
from boe_app.storage import imports, queue, slots, utterances
from boe_app.storage.annotations import refresh_after_schema_change
from boe_app.storage.slot_index import SlotIndex
from boe_app.storage.utterances import Filter
from boe_app.text.spans import Utterance
from boe_app.text.validation import check_name
from boe_app.utils.edits import get_changed_fields
from boe_app.workspace.access import DomainService


@dataclass(frozen=True)
class SlotUsage:
    """The labelled utterances that contain a slot."""

    utterance_count: int
    examples: list[Utterance]


class DesignService(DomainService):
    def definition(self) -> Definition:
        self._access.require_permission("measure")
        portable_slots = tuple(replace(slot, ids=()) for slot in self._get_slots())
        return Definition(self._domain.name, self._domain.language, portable_slots, self._get_options())

    def add_slots(self, new: Iterable[str | Slot]) -> list[Slot]:
        """Earlier labels do not cover the new slots. Those of the test set are queued again."""
        manifest = self._universals.get_manifest(self._domain.language)
        new_slots = manifest.resolve_slots(new, existing_slots=self._get_slots())
        for pattern in (pattern for slot in new_slots for pattern in slot.patterns):
            compile_pattern(pattern)
        with self._change_schema() as (connection, slot_index):
            for slot in new_slots:
                _require_unused_name(slot.name, slot_index)
                slots.add_slot(connection, self._domain_id, slot)
            refresh_after_schema_change(connection, self._domain_id)
        return new_slots

    def redefine(self, slot: Slot, original: Slot | None = None) -> Slot:
        """Replace the definition of the slot named `slot.name`.

        With `original`, the slot as the caller last read it, only the fields that differ from that are changed.
        """
        manifest = self._universals.get_manifest(self._domain.language)
        slot = check_slot(slot)
        with self._change_schema() as (connection, slot_index):
            _get_active_id(slot.name, slot_index)
            current_slots = {current.name: current for current in slots.get_slots(connection, self._domain_id)}
            current = current_slots[slot.name]
            if original is not None:
                slot = replace(current, **get_changed_fields(check_slot(original), slot, current))
            # A broken link may stay: it works again when its domain is restored or published.
            if slot.universal != current.universal or manifest.get_lineage(slot.universal):
                slot = manifest.resolve_slot(slot)
            for pattern in set(slot.patterns).difference(*(other.patterns for other in current_slots.values())):
                compile_pattern(pattern)
            slots.update_definition(connection, self._domain_id, slot)
        return slot

    def rename(self, name: str, new_name: str) -> None:
        with self._change_schema() as (connection, slot_index):
            _require_unused_name(check_name(new_name, "slot"), slot_index)
            slots.rename_slot(connection, _get_active_id(name, slot_index), new_name)

    def merge(self, name: str, into: str) -> None:
        """Read the spans and word lists of the slot `name` as those of `into`, until `restore`."""
        if check_name(name, "slot") == check_name(into, "slot"):
            raise BoeError("a slot cannot be merged into itself")
        with self._change_schema() as (connection, slot_index):
            slot_id, target_id = _get_active_id(name, slot_index), _get_active_id(into, slot_index)
            self._set_status(connection, slot_index, slot_id, merged_into=target_id)

    def retire(self, name: str) -> None:
        """Hide the slot and its spans everywhere, until `restore`."""
        with self._change_schema() as (connection, slot_index):
            self._set_status(connection, slot_index, _get_active_id(name, slot_index), retired=True)

    def restore(self, name: str) -> None:
        with self._change_schema() as (connection, slot_index):
            if check_name(name, "slot") not in slot_index.all_ids.keys() - slot_index.active_ids.keys():
                raise BoeError(f"the domain has no retired or merged slot {name!r}")
            self._set_status(connection, slot_index, slot_index.all_ids[name], retired=False, merged_into=None)

    def get_inactive_slots(self) -> dict[str, str | None]:
        """Return each merged slot with its target, and each retired slot with None."""
        with self._begin_read("design") as connection:
            slot_index = SlotIndex(connection, self._domain_id)
        return {
            name: slot_index.names_by_id.get(slot_id)
            for name, slot_id in slot_index.all_ids.items()
            if name not in slot_index.active_ids
        }

    def get_broken_links(self) -> list[Slot]:
        """Return the slots whose universal slot no longer exists, as after a published domain is withdrawn."""
        universal_names = {slot.name for slot in self._universals.get_manifest(self._domain.language).slots}
        return [slot for slot in self._get_slots() if slot.universal and slot.universal not in universal_names]

    def get_slot_usage(self, name: str, example_count: int = 3) -> SlotUsage:
        with self._begin_read("design") as connection:
            _get_active_id(name, SlotIndex(connection, self._domain_id))
            ids = utterances.find_ids(connection, self._domain_id, Filter("labelled", slot=name))
            examples = utterances.get_utterances(connection, self._domain_id, ids[:example_count])
        return SlotUsage(len(ids), list(examples.values()))

    def count_outdated(self) -> int:
        """Count the labels that do not cover every slot and are not queued again."""
        with self._begin_read("design") as connection:
            return len(self._get_unqueued_ids(connection))

    def queue_revisits(self) -> int:
        """Put those utterances at the front of the queue, and return their number."""
        with self._begin_write("design") as connection:
            ids = self._get_unqueued_ids(connection)
            queue.queue_revisits(connection, self._domain_id, ids)
        return len(ids)

    def _get_unqueued_ids(self, connection: Connection) -> set[int]:
        outdated_ids = queue.get_outdated_ids(connection, SlotIndex(connection, self._domain_id))
        return outdated_ids.keys() - queue.get_revisit_ids(connection, self._domain_id)

    def _set_status(self, connection: Connection, before: SlotIndex, slot_id: int, **values: Any) -> None:
        slots.update_slot(connection, slot_id, **values)
        after = SlotIndex(connection, self._domain_id)
        # A merge also changes what the target slot's spans are compared with.
        changed_names = {index.names_by_id.get(slot_id) for index in (before, after)}
        changed_ids = {
            key for index in (before, after) for key, name in index.names_by_id.items() if name in changed_names
        }
        refresh_after_schema_change(connection, self._domain_id, changed_ids)

    @contextmanager
    def _change_schema(self) -> Iterator[tuple[Connection, SlotIndex]]:
        self._access.require_permission("design")
        with imports.lock_schema(self._access.database), self._begin_write("design") as connection:
            yield connection, SlotIndex(connection, self._domain_id)


def _require_unused_name(name: str, slot_index: SlotIndex) -> None:
    if name in slot_index.active_ids:
        raise BoeError(f"the domain has a slot {name!r} already")
    if name in slot_index.all_ids:
        raise BoeError(f"the slot {name!r} was retired or merged; restore it, or choose another name")


def _get_active_id(name: str, slot_index: SlotIndex) -> int:
    if check_name(name, "slot") not in slot_index.active_ids:
        raise BoeError(f"the domain has no slot {name!r}")
    return slot_index.active_ids[name]
