"""Storing a file's synonyms with the slots that they belong to, or else with the domain."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import replace

from sqlalchemy import Connection

from boe_app.ingestion.request import ImportRequest
from boe_app.schema.synonyms import Synonyms, find_inline_synonyms, merge_synonyms, subtract_synonyms
from boe_app.storage import domains, slots
from boe_app.storage.slot_index import SlotIndex
from boe_app.text.identity import hash_text

_INLINE_SYNONYM_FORMATS = ("rasa", "rasa-json")


def save_synonyms(
    connection: Connection, slot_index: SlotIndex, request: ImportRequest, erased_hashes: Container[int]
) -> None:
    vocabulary = request.dataset.vocabulary
    inline_synonyms = {}
    # Synonyms act as a word list, so those of test rows would raise the score.
    if request.dataset.format in _INLINE_SYNONYM_FORMATS and not (request.test or request.suggestions):
        inline_synonyms = find_inline_synonyms(
            row for row in request.dataset.rows if hash_text(row.text) not in erased_hashes
        )
    sources: defaultdict[str, list[Synonyms]] = defaultdict(list)
    for name, synonyms in (*vocabulary.slot_synonyms.items(), *inline_synonyms.items()):
        sources[slot_index.get_current_name(name)].append(synonyms)
    for slot in slots.get_slots(connection, slot_index.domain_id):
        if slot.name in sources:
            slot = replace(slot, synonyms=merge_synonyms(slot.synonyms, *sources[slot.name]))
            slots.update_definition(connection, slot_index.domain_id, slot)
    assigned = (
        synonyms
        for name, synonyms in vocabulary.slot_synonyms.items()
        if slot_index.get_current_name(name) in slot_index.active_ids
    )
    unassigned = subtract_synonyms(vocabulary.synonyms, merge_synonyms(*assigned))
    options = domains.get_options(connection, slot_index.domain_id)
    domains.update_options(connection, slot_index.domain_id, synonyms=merge_synonyms(options.synonyms, unassigned))
