"""The order of the queue, and the leases that give an utterance to one client at a time."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import batched

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select

from boe_app.annotation.queueing import QueueReason
from boe_app.annotation.splits import TEST, TRAIN
from boe_app.storage import rows
from boe_app.storage.slot_index import SlotIndex
from boe_app.storage.tables import (
    MAX_IN_VALUES,
    annotations,
    get_utc_now,
    is_visible,
    leases,
    proposals,
    queue_entries,
    utterances,
)
from boe_app.storage.utterances import Filter, build_conditions
from boe_app.text.spans import Span

LEASE_DURATION = timedelta(minutes=5)
# The highest priority comes first. An entry's priority is its reason's, plus a weight from 0 to 1.
_PRIORITIES: dict[QueueReason, float] = {"ranked": 0, "logged": 2, "revisit": 4, "second": 6}


def get_next_ids(
    connection: Connection,
    slot_index: SlotIndex,
    annotator: str,
    utterance_filter: Filter,
    limit: int,
    candidate_ids: Collection[int] | None = None,
) -> list[int]:
    """Return unleased utterances of one split and state: those with a queue entry, then the rest in random order."""
    conditions = [_is_unleased(), *([] if candidate_ids is None else [utterances.c.id.in_(candidate_ids)])]
    ids = get_entry_ids(connection, slot_index, annotator, utterance_filter, limit, *conditions)
    conditions.append(utterances.c.id.not_in(ids))
    use_index = candidate_ids is None
    return ids + sample_ids(
        connection, slot_index, utterance_filter, limit - len(ids), *conditions, use_index=use_index
    )


def get_test_revisit_ids(connection: Connection, slot_index: SlotIndex, annotator: str, limit: int) -> list[int]:
    conditions = (_is_unleased(), queue_entries.c.reason == "revisit")
    return get_entry_ids(connection, slot_index, annotator, Filter("waiting", "test"), limit, *conditions)


def get_entry_ids(
    connection: Connection,
    slot_index: SlotIndex,
    annotator: str,
    utterance_filter: Filter,
    limit: int,
    *conditions: ColumnElement[bool],
) -> list[int]:
    """An utterance that is queued again is labelled. For the queue, its state is what `annotator` last did with it."""
    last_action = func.coalesce(
        select(annotations.c.kind)
        .where(annotations.c.utterance_id == utterances.c.id, annotations.c.annotator == annotator)
        .where(annotations.c.kind != "undo", ~annotations.c.is_undone)
        .order_by(annotations.c.id.desc())
        .limit(1)
        .correlate(utterances)
        .scalar_subquery(),
        "",
    )
    reason = queue_entries.c.reason
    if utterance_filter.state == "waiting":
        is_due = (
            ((utterances.c.state == "waiting") & (utterances.c.split == TRAIN))  # The test set is never ranked.
            | ((reason == "revisit") & last_action.not_in(["skip", "flag"]))
            | ((reason == "second") & (last_action == ""))
        )
    else:
        action = "skip" if utterance_filter.state == "skipped" else "flag"
        is_due = reason.in_(["revisit", "second"]) & (last_action == action)
    matches_filter = build_conditions(slot_index, replace(utterance_filter, state=None), use_index=False)
    is_match = exists().where(utterances.c.id == queue_entries.c.utterance_id, *matches_filter, is_due, *conditions)
    query = select(queue_entries.c.utterance_id).filter_by(domain_id=slot_index.domain_id)
    query = query.where(is_match.correlate(queue_entries)).order_by(queue_entries.c.priority.desc())
    return list(connection.scalars(query.limit(limit)))


def sample_ids(
    connection: Connection,
    slot_index: SlotIndex,
    utterance_filter: Filter,
    limit: int,
    *conditions: ColumnElement[bool],
    use_index: bool = True,
) -> list[int]:
    """Return utterances of one split and state in the order of their text hashes, which is random."""
    query = select(utterances.c.id).where(
        *build_conditions(slot_index, utterance_filter, use_index=use_index), *conditions
    )
    return list(connection.scalars(query.order_by(utterances.c.text_hash).limit(limit)))


def sample_pool_ids(connection: Connection, slot_index: SlotIndex, limit: int) -> list[int]:
    """Return waiting training utterances whose text is not also that of a test utterance."""
    copies = utterances.alias("copies")
    has_test_copy = exists().where(
        copies.c.domain_id == utterances.c.domain_id,
        copies.c.text_hash == utterances.c.text_hash,
        copies.c.split + 0 == TEST,
    )
    return sample_ids(connection, slot_index, Filter("waiting", "train"), limit, ~has_test_copy)


def count_ranked(connection: Connection, domain_id: int) -> int:
    query = select(func.count()).select_from(queue_entries).filter_by(domain_id=domain_id, reason="ranked")
    return connection.execute(query).scalar_one()


def count_leases(connection: Connection, domain_id: int) -> int:
    is_in_domain = exists().where(utterances.c.id == leases.c.utterance_id, utterances.c.domain_id + 0 == domain_id)
    query = select(func.count()).select_from(leases).where(leases.c.expires_at > get_utc_now(), is_in_domain)
    return connection.execute(query).scalar_one()


def acquire_leases(connection: Connection, client: str, utterance_ids: Collection[int]) -> list[int]:
    """Lease to `client` those of the utterances that no other client holds, and return them."""
    is_requested = leases.c.utterance_id.in_(utterance_ids)
    is_expired = leases.c.expires_at <= get_utc_now()
    connection.execute(delete(leases).where((is_requested & (leases.c.client == client)) | is_expired))
    taken_ids = set(connection.scalars(select(leases.c.utterance_id).where(is_requested)))
    free_ids = [utterance_id for utterance_id in dict.fromkeys(utterance_ids) if utterance_id not in taken_ids]
    if free_ids:
        statement = insert(leases).values(client=client, expires_at=get_utc_now() + LEASE_DURATION)
        connection.execute(statement, [{"utterance_id": utterance_id} for utterance_id in free_ids])
    return free_ids


def renew_leases(connection: Connection, client: str, utterance_ids: Collection[int]) -> list[int]:
    """Release the client's other leases, and return those of `utterance_ids` that it still holds."""
    held_ids = set(connection.scalars(select(leases.c.utterance_id).filter_by(client=client)))
    connection.execute(delete(leases).filter_by(client=client))
    return acquire_leases(
        connection, client, [utterance_id for utterance_id in utterance_ids if utterance_id in held_ids]
    )


def get_reasons(connection: Connection, utterance_ids: Collection[int]) -> dict[int, QueueReason]:
    query = select(*queue_entries.c["utterance_id", "reason"]).where(queue_entries.c.utterance_id.in_(utterance_ids))
    return dict(connection.execute(query).all())


def set_reasons(connection: Connection, domain_id: int, reasons: Mapping[int, QueueReason | None]) -> None:
    """Replace the utterances' queue entries. None deletes one."""
    for batch in batched(reasons, MAX_IN_VALUES, strict=False):
        connection.execute(delete(queue_entries).where(queue_entries.c.utterance_id.in_(batch)))
    _insert_entries(
        connection, [(row_id, domain_id, reason, _PRIORITIES[reason]) for row_id, reason in reasons.items() if reason]
    )


def add_entries(connection: Connection, domain_id: int, reason: QueueReason, weights: Mapping[int, float]) -> None:
    """Skip the utterances that already have an entry."""
    for batch in batched(weights, MAX_IN_VALUES, strict=False):
        existing = get_reasons(connection, batch)
        new_ids = (row_id for row_id in batch if row_id not in existing)
        _insert_entries(
            connection, [(row_id, domain_id, reason, _PRIORITIES[reason] + weights[row_id]) for row_id in new_ids]
        )


def set_ranking(connection: Connection, domain_id: int, ranked_ids: Sequence[int]) -> None:
    """Skip the utterances that were answered or erased while they were being ranked."""
    connection.execute(delete(queue_entries).filter_by(domain_id=domain_id, reason="ranked"))
    query = select(utterances.c.id).where(utterances.c.id.in_(ranked_ids), utterances.c.state == "waiting")
    waiting_ids = set(connection.scalars(query))
    weights = {row_id: 1 - rank / len(ranked_ids) for rank, row_id in enumerate(ranked_ids) if row_id in waiting_ids}
    add_entries(connection, domain_id, "ranked", weights)


def get_outdated_ids(connection: Connection, slot_index: SlotIndex) -> dict[int, int]:
    """Return the split of each utterance whose label does not cover every active slot, by id."""
    slot_sets = slot_index.get_slot_sets(connection)
    partial_set_ids = [set_id for set_id, keys in slot_sets.items() if slot_index.get_known_slots(keys) is not None]
    if not partial_set_ids:
        return {}
    query = select(*utterances.c["id", "split"]).where(*build_conditions(slot_index, Filter("labelled")))
    query = query.join(annotations, annotations.c.id == utterances.c.annotation_id)
    return dict(connection.execute(query.where(annotations.c.slot_set_id.in_(partial_set_ids))).all())


def get_revisit_ids(connection: Connection, domain_id: int) -> set[int]:
    return set(
        connection.scalars(select(queue_entries.c.utterance_id).filter_by(domain_id=domain_id, reason="revisit"))
    )


def queue_revisits(connection: Connection, domain_id: int, utterance_ids: Collection[int]) -> None:
    set_reasons(connection, domain_id, dict.fromkeys(utterance_ids, "revisit"))


def get_proposals(
    connection: Connection, slot_index: SlotIndex, utterance_ids: Collection[int]
) -> dict[int, tuple[tuple[Span, ...], str | None]]:
    """Return the spans and the intent that were last imported as a suggestion for each utterance."""
    query = select(proposals).where(proposals.c.utterance_id.in_(utterance_ids), is_visible(proposals))
    result = connection.execute(query.order_by(proposals.c.import_id))
    return {row.utterance_id: (slot_index.unpack_spans(row.spans), row.intent) for row in result}


def _is_unleased() -> ColumnElement[bool]:
    is_leased = exists().where(leases.c.utterance_id == utterances.c.id, leases.c.expires_at > get_utc_now())
    return ~is_leased.correlate(utterances)


def _insert_entries(connection: Connection, entries: Sequence[tuple[int, int, str, float]]) -> None:
    rows.insert_rows(connection, queue_entries, ("utterance_id", "domain_id", "reason", "priority"), entries)
