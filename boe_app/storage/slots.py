"""Queries on a domain's slots."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, bindparam, select, update

from boe_app.schema.slots import LIST_FIELDS, Slot
from boe_app.schema.synonyms import merge_synonyms, subtract_synonyms
from boe_app.storage import rows
from boe_app.storage.slot_index import SlotIndex
from boe_app.storage.tables import slots, utterances
from boe_app.utils.serialization import dump_record, parse_record


def get_slots(connection: Connection, domain_id: int) -> list[Slot]:
    """Return the active slots, oldest first. Each includes the lists and synonyms of those merged into it."""
    result = []
    for slot, *merged_slots in _get_merge_groups(connection, domain_id).values():
        if merged_slots:
            group = (slot, *merged_slots)
            lists: dict[str, Any] = {
                name: tuple(dict.fromkeys(value for member in group for value in getattr(member, name)))
                for name in LIST_FIELDS
            }
            synonyms = merge_synonyms(*(member.synonyms for member in group))
            slot = replace(slot, ids=tuple(member.ids[0] for member in group), synonyms=synonyms, **lists)
        result.append(slot)
    return result


def add_slot(connection: Connection, domain_id: int, slot: Slot, import_id: int | None = None) -> None:
    values = {"name": slot.name, "former_names": [], "definition": _dump_definition(slot)}
    rows.insert_row(connection, slots, domain_id=domain_id, import_id=import_id, **values)


def update_definition(connection: Connection, domain_id: int, slot: Slot) -> None:
    """Store `slot` as `get_slots` will return it. A value that came from a merged slot stays with that slot."""
    target, *merged_slots = _get_merge_groups(connection, domain_id)[slot.name]
    for name in LIST_FIELDS if merged_slots else ():
        values = set(getattr(slot, name))
        inherited = {value for member in merged_slots for value in getattr(member, name)} - set(getattr(target, name))
        merged_slots = [_filter_list(member, name, values) for member in merged_slots]
        slot = _filter_list(slot, name, values - inherited)
    if merged_slots:
        merged_synonyms = merge_synonyms(*(member.synonyms for member in merged_slots))
        removed = subtract_synonyms(merged_synonyms, slot.synonyms)
        merged_slots = [replace(item, synonyms=subtract_synonyms(item.synonyms, removed)) for item in merged_slots]
        own_synonyms = subtract_synonyms(slot.synonyms, subtract_synonyms(merged_synonyms, target.synonyms))
        slot = replace(slot, synonyms=own_synonyms)
    for member in (replace(slot, ids=target.ids), *merged_slots):
        update_slot(connection, member.ids[0], definition=_dump_definition(member))


def rename_slot(connection: Connection, slot_id: int, new_name: str) -> None:
    row = connection.execute(select(*slots.c["name", "former_names", "domain_id"]).filter_by(id=slot_id)).one()
    former_names = [*(name for name in row.former_names if name != new_name), row.name]
    update_slot(connection, slot_id, name=new_name, former_names=former_names)
    # Utterances that were imported before the slot existed still request it by name.
    query = select(*utterances.c["id", "requested"]).where(utterances.c.domain_id + 0 == row.domain_id)
    changes = [
        {"row_id": utterance_id, "requested": [slot_id if item == row.name else item for item in requested]}
        for utterance_id, requested in connection.execute(query.where(utterances.c.requested.is_not(None)))
        if row.name in requested
    ]
    if changes:
        connection.execute(update(utterances).where(utterances.c.id == bindparam("row_id")), changes)


def update_slot(connection: Connection, slot_id: int, **values: Any) -> None:
    connection.execute(update(slots).filter_by(id=slot_id).values(values))


def relink_slots(connection: Connection, new_names: dict[str, str]) -> None:
    """In every domain, replace the links to universal slots that were renamed."""
    for row in connection.execute(select(*slots.c["id", "definition"])).all():
        if (name := row.definition.get("universal")) in new_names:
            update_slot(connection, row.id, definition=row.definition | {"universal": new_names[name]})


def _get_merge_groups(connection: Connection, domain_id: int) -> dict[str, list[Slot]]:
    """Return, by name, each active slot followed by the slots that were merged into it."""
    slot_index = SlotIndex(connection, domain_id)
    query = select(slots).where(slots.c.id.in_(slot_index.names_by_id)).order_by("id")
    groups: dict[str, list[Slot]] = {name: [] for name in slot_index.active_ids}
    for row in connection.execute(query):
        group = groups[slot_index.names_by_id[row.id]]
        slot = parse_record(Slot, row.definition | {"name": row.name, "ids": [row.id]})
        group.insert(len(group) if row.merged_into else 0, slot)
    return groups


def _filter_list(slot: Slot, field_name: str, kept_values: set[str]) -> Slot:
    changes: dict[str, Any] = {field_name: tuple(value for value in getattr(slot, field_name) if value in kept_values)}
    return replace(slot, **changes)


def _dump_definition(slot: Slot) -> dict[str, Any]:
    document = dump_record(Slot, slot, exclude_defaults=True)
    return {key: value for key, value in document.items() if key not in ("name", "ids")}
