"""Applying an import to a domain: all of its rows, or none."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import Connection

from boe_app.formats.dataset import Vocabulary
from boe_app.ingestion.plan import GetManifest, ImportPlan
from boe_app.ingestion.report import ImportReport
from boe_app.ingestion.request import ImportRequest
from boe_app.ingestion.synonyms import save_synonyms
from boe_app.progress import Progress, scale_progress
from boe_app.schema.options import Options
from boe_app.storage import domains, erasures, imports, slots
from boe_app.storage.annotations import refresh_after_schema_change
from boe_app.storage.database import Database
from boe_app.storage.import_writer import ImportWriter
from boe_app.storage.slot_index import SlotIndex
from boe_app.text.languages import get_region
from boe_app.utils.garbage_collection import pause_garbage_collection


@pause_garbage_collection()
def preview_import(
    request: ImportRequest, database: Database, get_manifest: GetManifest, progress: Progress
) -> ImportReport:
    plan = ImportPlan(request, database, get_manifest, scale_progress(progress, 0, 0.5))
    for fraction_done, _ in plan.iter_batches():
        progress("Checking the rows", 0.5 + fraction_done / 2)
    return plan.report


@pause_garbage_collection()
def apply_import(
    request: ImportRequest, database: Database, get_manifest: GetManifest, progress: Progress
) -> ImportReport:
    if not request.skip_broken:
        request.dataset.get_valid_rows()
    with imports.lock_schema(database):
        plan = ImportPlan(request, database, get_manifest, scale_progress(progress, 0, 0.2))
        with _begin_write(database, plan) as connection:
            writer = _begin_import(connection, request, plan)
        for fraction_done, batch in plan.iter_batches():
            progress("Importing", 0.2 + 0.8 * fraction_done)
            # A batch is planned without the write lock, so that annotators can save between batches.
            with _begin_write(database, plan) as connection:
                writer.write_batch(connection, batch)
        with _begin_write(database, plan) as connection:
            was_erased = erasures.count_erasures(connection) != plan.erasure_count
            if was_erased:
                writer.discard_erased_rows(connection, erasures.get_erased_hashes(connection) - plan.erased_hashes)
            writer.commit_import(connection, plan.promoted_hashes)
            _save_vocabulary(connection, writer.slot_index, request.dataset.vocabulary, list(plan.deduplicator.intents))
            save_synonyms(connection, writer.slot_index, request, erasures.get_erased_hashes(connection))
            if plan.domain or plan.deduplicator.listed_slots:
                refresh_after_schema_change(connection, writer.slot_index.domain_id)
    if was_erased:
        database.overwrite_deleted_data()
    return plan.report


@contextmanager
def _begin_write(database: Database, plan: ImportPlan) -> Iterator[Connection]:
    with database.begin_write() as connection:
        if plan.domain:
            domains.require_domain(connection, plan.domain)
        yield connection


def _begin_import(connection: Connection, request: ImportRequest, plan: ImportPlan) -> ImportWriter:
    """Create the domain and its new slots, hidden until the import is committed."""
    import_id = imports.add_import(connection, request.file_name)
    options = Options(region=get_region(request.dataset.language) if request.language else "")
    domain = plan.domain or domains.add_domain(connection, request.domain, plan.language, options, import_id)
    for slot in plan.report.new_slots:
        slots.add_slot(connection, domain.id, slot, import_id)
    slot_index = SlotIndex(connection, domain.id, include_hidden=True)
    slot_index.override_aliases(plan.former_slot_ids)
    return ImportWriter(connection, import_id, request.file_name, slot_index, plan.get_coverage)


def _save_vocabulary(connection: Connection, slot_index: SlotIndex, vocabulary: Vocabulary, intents: list[str]) -> None:
    domain_id = slot_index.domain_id
    word_lists = _group_by_current_name(vocabulary.word_lists, slot_index)
    patterns = _group_by_current_name(vocabulary.patterns, slot_index)
    for slot in slots.get_slots(connection, domain_id):
        if slot.name in word_lists or slot.name in patterns:
            slot = replace(
                slot,
                words=tuple(dict.fromkeys([*slot.words, *filter(str.strip, word_lists.pop(slot.name, ()))])),
                patterns=tuple(dict.fromkeys([*slot.patterns, *filter(str.strip, patterns.pop(slot.name, ()))])),
            )
            slots.update_definition(connection, domain_id, slot)
    options = domains.get_options(connection, domain_id)
    domains.update_options(
        connection,
        domain_id,
        intents=list(dict.fromkeys([*options.intents, *intents])),
        other_word_lists=_merge_lists(options.other_word_lists, word_lists),
        other_patterns=_merge_lists(options.other_patterns, patterns),
    )


def _group_by_current_name(lists: Mapping[str, list[str]], slot_index: SlotIndex) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for name, values in lists.items():
        grouped.setdefault(slot_index.get_current_name(name), []).extend(values)
    return grouped


def _merge_lists(old: Mapping[str, list[str]], new: Mapping[str, list[str]]) -> dict[str, list[str]]:
    return {name: list(dict.fromkeys([*old.get(name, ()), *new.get(name, ())])) for name in {**old, **new}}
