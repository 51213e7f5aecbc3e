"""Format 2: annotation sources, slots by id, erasures, and scores that are tied to what they were computed from."""

import json
import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

from boe_app.text.identity import hash_text

revision = "2"
down_revision = "1"

_JSON = sa.JSON(none_as_null=True)
_DRAWN, _TRAIN, _TEST = 0, 1, 2
_DRAW_THRESHOLD = 52
_BATCH_SIZE = 10_000


def upgrade() -> None:
    # Only plain ALTER TABLE is used: a batch operation drops the table, which would cascade to its annotations.
    op.execute("ALTER TABLE jobs RENAME COLUMN beats TO heartbeat_count")
    _repair_binary_numbers()
    _create_tables()
    _rename_queue_entries()
    _add_annotation_sources()
    _rehash_texts()
    _convert_requested_slots()
    _queue_outdated_test_rows()
    for column in ("evaluation", "errors"):
        op.execute(f"ALTER TABLE runs DROP COLUMN {column}")
    op.execute("ALTER TABLE curves DROP COLUMN test")
    op.drop_table("scores")


def _fetch_rows(statement: str, **parameters: Any) -> Sequence[sa.Row[*tuple[Any, ...]]]:
    return op.get_bind().execute(sa.text(statement), parameters).all()


def _execute_many(statement: str, parameters: Sequence[dict[str, Any]]) -> None:
    if parameters:
        op.get_bind().execute(sa.text(statement), parameters)


def _parse_json(value: Any) -> Any:
    """SQLite returns JSON as text, and PostgreSQL as values."""
    return json.loads(value) if isinstance(value, str) else value


def _pack_hashes(hashes: Iterable[int]) -> bytes:
    distinct_hashes = sorted(set(hashes))
    return struct.pack(f"<{len(distinct_hashes)}q", *distinct_hashes)


def _make_parent_key(table: str, nullable: bool = False, **options: Any) -> sa.Column[int]:
    foreign_key = sa.ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return sa.Column(f"{table}_id", sa.Integer(), foreign_key, nullable=nullable, **options)


def _repair_binary_numbers() -> None:
    """Format 1 passed NumPy numbers to SQLite, which stored their bytes."""
    if op.get_bind().dialect.name != "sqlite":
        return
    for table, key, column in (
        ("spans", "annotation_id", "start"),
        ("spans", "annotation_id", "end"),
        ("annotations", "id", "seconds"),
        ("annotations", "id", "seq"),
        ("runs", "id", "seed"),
    ):
        changes = []
        for row_id, data in _fetch_rows(f"""SELECT {key}, "{column}" FROM {table} WHERE typeof("{column}") = 'blob'"""):
            if column == "seconds":
                (value,) = struct.unpack({2: "<e", 4: "<f", 8: "<d"}[len(data)], data)
            else:
                value = int.from_bytes(data, "little")
            changes.append({"id": row_id, "data": data, "value": value})
        statement = f'UPDATE OR IGNORE {table} SET "{column}" = :value WHERE {key} = :id AND "{column}" = :data'
        _execute_many(statement, changes)


def _create_tables() -> None:
    op.create_table(
        "run_details",
        _make_parent_key("run", primary_key=True),
        sa.Column("score_key", sa.Text()),
        sa.Column("evaluation", _JSON),
        sa.Column("has_erased_text", sa.Boolean(), nullable=False),
        sa.Column("train_hashes", sa.LargeBinary(), nullable=False),
        sa.Column("pool_hashes", sa.LargeBinary(), nullable=False),
        sa.Column("expert_hashes", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "publication_details",
        _make_parent_key("publication", primary_key=True),
        sa.Column("has_erased_text", sa.Boolean(), nullable=False),
        sa.Column("slot_ids", _JSON, nullable=False),
        sa.Column("train_hashes", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "predictions",
        sa.Column("key", sa.Text(), primary_key=True),
        _make_parent_key("domain", index=True),
        _make_parent_key("run", nullable=True, index=True),
        sa.Column("rows", _JSON, nullable=False),
    )
    op.create_table(
        "expert_gains",
        _make_parent_key("domain", primary_key=True),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("gains", _JSON, nullable=False),
    )
    op.create_table("erasures", sa.Column("text_hash", sa.BigInteger(), primary_key=True, autoincrement=False))
    op.add_column("curves", sa.Column("config_key", sa.Text()))
    op.add_column("curves", sa.Column("test_key", sa.Text()))
    op.add_column("points", sa.Column("predictions_key", sa.Text()))


def _add_annotation_sources() -> None:
    op.add_column("annotations", sa.Column("source_kind", sa.Text(), nullable=False, server_default="file"))
    op.add_column("annotations", sa.Column("is_undone", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("annotations", sa.Column("last_seen_id", sa.Integer()))
    op.add_column("annotations", sa.Column("digest", sa.Text()))
    op.execute("UPDATE annotations SET source_kind = 'person' WHERE annotator IS NOT NULL")
    # At format 1 the latest review always settled, and one with no intent showed the imported intent.
    op.execute(
        """UPDATE annotations SET source_kind = 'reviewer', last_seen_id = id,
        intent = coalesce(intent, (SELECT intent FROM utterances WHERE utterances.id = utterance_id), '')
        WHERE kind = 'review'"""
    )
    op.execute("UPDATE imports SET source = '' WHERE source = 'the list'")
    # An import of suggestions stored a model's intent as if it were a label.
    op.execute(
        """UPDATE utterances SET intent = NULL WHERE state != 'labelled' AND intent IS NOT NULL AND EXISTS
        (SELECT 1 FROM proposals WHERE utterance_id = utterances.id AND proposals.import_id = utterances.import_id)"""
    )
    active_ids: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    undone = []
    for row in _fetch_rows(
        """SELECT id, utterance_id, annotator, kind FROM annotations
        WHERE utterance_id IN (SELECT utterance_id FROM annotations WHERE kind = 'undo') ORDER BY id"""
    ):
        ids = active_ids[row.utterance_id, row.annotator]
        if row.kind != "undo":
            ids.append(row.id)
        elif ids:
            undone.append({"id": ids.pop()})
    _execute_many("UPDATE annotations SET is_undone = TRUE WHERE id = :id", undone)


def _rehash_texts() -> None:
    """The hash now ignores punctuation, so copies of a text that were in different splits join the test set."""
    # These are the rows that `boe split` may have moved after a model was trained on them.
    moved_ids = {
        row.id
        for row in _fetch_rows(
            f"SELECT id FROM utterances WHERE split = {_TEST} AND (wording & 255) < {_DRAW_THRESHOLD}"
        )
    }
    op.drop_index("ix_utterances_domain_id_wording")
    op.drop_index("ix_utterances_domain_id_state_split_wording_import_id")
    op.execute("ALTER TABLE utterances RENAME COLUMN wording TO text_hash")
    last_id = 0
    query = "SELECT id, text, text_hash FROM utterances WHERE id > :id AND state != 'erased' ORDER BY id LIMIT :limit"
    while rows := _fetch_rows(query, id=last_id, limit=_BATCH_SIZE):
        changes = [
            {"id": row.id, "hash": new_hash} for row in rows if (new_hash := hash_text(row.text)) != row.text_hash
        ]
        _execute_many("UPDATE utterances SET text_hash = :hash WHERE id = :id", changes)
        last_id = rows[-1].id
    for columns in (["domain_id", "text_hash"], ["domain_id", "state", "split", "text_hash", "import_id"]):
        op.create_index(f"ix_utterances_{'_'.join(columns)}", "utterances", columns)
    _record_training_texts(moved_ids)
    mixed_groups = _fetch_rows(
        """SELECT domain_id, text_hash, max(split) AS split FROM utterances WHERE state != 'erased'
        GROUP BY domain_id, text_hash HAVING min(split) < max(split)"""
    )
    _execute_many(
        "UPDATE utterances SET split = :split WHERE domain_id = :domain_id AND text_hash = :text_hash",
        [row._asdict() for row in mixed_groups],
    )
    op.execute(f"UPDATE utterances SET split = {_TEST} WHERE split = {_DRAWN}")


def _record_training_texts(moved_ids: set[int]) -> None:
    """Format 1 does not record what a model was trained on, so assume every label that it could have seen."""
    labels = defaultdict(list)
    for row in _fetch_rows(
        """SELECT domain_id, utterances.id, text_hash, split, min(annotations.id) AS first_id
        FROM utterances JOIN annotations ON utterance_id = utterances.id
        WHERE state = 'labelled' AND domain_id IN (SELECT domain_id FROM runs UNION SELECT domain_id FROM publications)
        GROUP BY domain_id, utterances.id, text_hash, split"""
    ):
        labels[row.domain_id].append(row)

    expert_hashes, publication_details = {}, []
    for row in _fetch_rows("SELECT id, domain_id, name, slots FROM publications"):
        hashes = expert_hashes[f"domain {row.name}"] = [
            item.text_hash for item in labels[row.domain_id] if item.split == _TRAIN
        ]
        slot_ids = _get_slot_ids(row.domain_id)
        published_ids = {slot["name"]: slot_ids[name][0] for name, slot in _parse_json(row.slots).items()}
        publication_details.append(
            {"id": row.id, "slot_ids": json.dumps(published_ids), "hashes": _pack_hashes(hashes)}
        )
    _execute_many("INSERT INTO publication_details VALUES (:id, FALSE, :slot_ids, :hashes)", publication_details)

    for run in _fetch_rows(
        "SELECT id, domain_id, labels, experts, last_annotation_id, weights IS NOT NULL AS has_model FROM runs"
    ):
        visible = [item for item in labels[run.domain_id] if run.has_model and item.first_id <= run.last_annotation_id]
        seen = [item for item in visible if item.split == _TRAIN]
        if run.labels > len(seen) + _count_erased(run.domain_id):
            seen += (item for item in visible if item.id in moved_ids)
        seen_by_experts = (value for name in _parse_json(run.experts) for value in expert_hashes.get(name, ()))
        _execute_many(
            "INSERT INTO run_details SELECT id, NULL, evaluation, FALSE, :train, :pool, :experts "
            "FROM runs WHERE id = :id",
            [
                {
                    "id": run.id,
                    "train": _pack_hashes(item.text_hash for item in seen),
                    "pool": b"",
                    "experts": _pack_hashes(seen_by_experts),
                }
            ],
        )


def _count_erased(domain_id: int) -> int:
    return int(
        _fetch_rows("SELECT count(*) FROM utterances WHERE domain_id = :id AND state = 'erased'", id=domain_id)[0][0]
    )


def _get_slot_ids(domain_id: int) -> dict[str, list[int]]:
    """Return the ids of the slots that have had each name, the one that has it now first."""
    slot_ids: defaultdict[str, list[int]] = defaultdict(list)
    for row in _fetch_rows("SELECT id, name, former_names FROM slots WHERE domain_id = :id ORDER BY id", id=domain_id):
        slot_ids[row.name].insert(0, row.id)
        for name in _parse_json(row.former_names):
            slot_ids[name].append(row.id)
    return dict(slot_ids)


def _convert_requested_slots() -> None:
    """Replace names by slot ids. If a name was reused, the utterance's first annotation shows which slot existed."""
    for (domain_id,) in _fetch_rows("SELECT id FROM domains"):
        slot_ids, changes = _get_slot_ids(domain_id), []
        for row in _fetch_rows(
            """SELECT id, requested, (SELECT slot_ids FROM annotations JOIN slot_sets ON slot_sets.id = slot_set_id
            WHERE utterance_id = utterances.id ORDER BY annotations.id LIMIT 1) AS first_slot_ids
            FROM utterances WHERE domain_id = :id AND requested IS NOT NULL""",
            id=domain_id,
        ):
            names = _parse_json(row.requested)
            if isinstance(names, str):  # A string was passed instead of a list.
                names = [names]
            elif all(len(name) == 1 and name not in slot_ids for name in names) and "".join(names) in slot_ids:
                names = ["".join(names)]
            existing_keys = (row.first_slot_ids or "").split(",")
            requested = [
                next((key for key in slot_ids[name] if str(key) in existing_keys), slot_ids[name][0])
                if name in slot_ids
                else name
                for name in names
            ]
            changes.append({"id": row.id, "requested": json.dumps(requested)})
        _execute_many("UPDATE utterances SET requested = :requested WHERE id = :id", changes)


def _queue_outdated_test_rows() -> None:
    """Test labels that do not cover every slot are queued again without a request."""
    for (domain_id,) in _fetch_rows("SELECT id FROM domains"):
        slots = {
            row.id: row
            for row in _fetch_rows("SELECT id, retired, merged_into FROM slots WHERE domain_id = :id", id=domain_id)
        }
        targets = {}
        for slot_id, slot in slots.items():
            while slot.merged_into:
                slot = slots[slot.merged_into]
            if not slot.retired:
                targets[str(slot_id)] = slot.id
        partial_sets = [
            {"id": row.id, "domain_id": domain_id}
            for row in _fetch_rows("SELECT id, slot_ids FROM slot_sets WHERE domain_id = :id", id=domain_id)
            if set(targets.values()) - {targets.get(key) for key in row.slot_ids.split(",")}
        ]
        _execute_many(
            f"""INSERT INTO queue_entries SELECT utterances.id, domain_id, 'revisit', 4
            FROM utterances JOIN annotations ON annotations.id = annotation_id
            WHERE domain_id = :domain_id AND state = 'labelled' AND split = {_TEST} AND slot_set_id = :id
            AND utterances.id NOT IN (SELECT utterance_id FROM queue_entries)""",
            partial_sets,
        )


def _rename_queue_entries() -> None:
    op.create_table(
        "queue_entries",
        _make_parent_key("utterance", primary_key=True),
        _make_parent_key("domain"),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("priority", sa.Float(), nullable=False),
    )
    op.execute("INSERT INTO queue_entries SELECT utterance_id, domain_id, reason, priority FROM turns")
    op.drop_table("turns")
    op.create_index("ix_queue_entries_domain_id_priority", "queue_entries", ["domain_id", "priority"])
