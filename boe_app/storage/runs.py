"""Queries on runs and their weights."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, insert, select, update

from boe_app.annotation.retraining import HeldOut
from boe_app.metrics.scores import Evaluation
from boe_app.schema.model_specs import FINE_TUNED
from boe_app.storage import rows
from boe_app.storage.hashes import pack_hashes, unpack_hashes
from boe_app.storage.tables import predictions, run_details, runs
from boe_app.utils.serialization import dump_record, parse_record

_MAX_AUTOMATIC_MODELS = 5
_MAX_FINE_TUNED_MODELS = 2  # Each has 11 MB or more.


class SeenHashes(NamedTuple):
    """The hashes of the texts that a run learned from. The fields are the columns of `run_details`."""

    train_hashes: Iterable[int]
    pool_hashes: Iterable[int]
    expert_hashes: Iterable[int]


@dataclass(frozen=True, slots=True)
class Run:
    """One training."""

    id: int
    model: str
    seed: int
    labels: int
    seconds: float
    is_current: bool
    is_automatic: bool
    experts: tuple[str, ...]
    last_annotation_id: int
    """The newest annotation at the time it began."""
    created_at: datetime
    evaluation: Evaluation | None
    """On the current slots and test labels. None if there are none, or if the run cannot be scored again."""
    held_out: HeldOut | None
    has_model: bool
    """Only the latest few automatic runs and fine-tuned runs keep their weights."""
    has_erased_text: bool = False
    """Whether it learned from an utterance that was later erased. Its weights are deleted once it is replaced."""
    score_key: str | None = field(default=None, compare=False, repr=False)


def get_runs(connection: Connection, domain_id: int, limit: int | None = None, **column_values: Any) -> list[Run]:
    """Return the runs, newest first, each with the evaluation that was last stored."""
    query = select(
        *(column for column in runs.c if column.name != "weights"),
        runs.c.weights.is_not(None).label("has_model"),
        *run_details.c["evaluation", "has_erased_text", "score_key"],
    )
    query = query.select_from(runs).filter_by(domain_id=domain_id, **column_values).join(run_details)
    return [_parse_run(row) for row in connection.execute(query.order_by(runs.c.id.desc()).limit(limit))]


def get_current_run_id(connection: Connection, domain_id: int) -> int | None:
    run_id: int | None = connection.scalar(select(runs.c.id).filter_by(domain_id=domain_id, is_current=True))
    return run_id


def get_weights(connection: Connection, run_id: int) -> bytes | None:
    weights: bytes | None = connection.scalar(select(runs.c.weights).filter_by(id=run_id))
    return weights


def get_seen_hashes(connection: Connection, run_id: int, *, with_pool: bool = True) -> frozenset[int]:
    """Return the hashes of the texts that the run's model or its experts were trained on."""
    columns = (run_details.c[name] for name in SeenHashes._fields if with_pool or name != "pool_hashes")
    query = select(*columns).filter_by(run_id=run_id)
    return frozenset().union(*map(unpack_hashes, connection.execute(query).one_or_none() or ()))


def add_run(
    connection: Connection,
    domain_id: int,
    held_out: HeldOut | None,
    seen_hashes: SeenHashes,
    **values: Any,
) -> int:
    values |= {"held_out": held_out and dump_record(HeldOut, held_out), "is_current": False}
    run_id = rows.insert_row(connection, runs, domain_id=domain_id, **values)
    hashes = {name: pack_hashes(column_hashes) for name, column_hashes in seen_hashes._asdict().items()}
    connection.execute(insert(run_details), {"run_id": run_id, **hashes})
    spare_runs = select(runs.c.id).filter_by(domain_id=domain_id, is_current=False).where(runs.c.weights.is_not(None))
    for condition, max_count in (
        (runs.c.model == FINE_TUNED.name, _MAX_FINE_TUNED_MODELS),
        (runs.c.is_automatic, _MAX_AUTOMATIC_MODELS),
    ):
        old_runs = spare_runs.where(condition).order_by(runs.c.id.desc()).offset(max_count)
        _discard_weights(connection, runs.c.id.in_(old_runs))
    return run_id


def save_evaluation(connection: Connection, run_id: int, score_key: str, evaluation: Evaluation | None) -> None:
    values = {"score_key": score_key, "evaluation": evaluation and dump_record(Evaluation, evaluation)}
    connection.execute(update(run_details).filter_by(run_id=run_id).values(values))


def set_current_run(connection: Connection, domain_id: int, run_id: int | None) -> bool:
    """Return whether this deleted weights that had learned from erased text."""
    connection.execute(update(runs).filter_by(domain_id=domain_id, is_current=True).values(is_current=False))
    connection.execute(update(runs).filter_by(domain_id=domain_id, id=run_id).values(is_current=True))
    return _discard_erased_weights(connection)


def delete_run(connection: Connection, run_id: int) -> None:
    connection.execute(delete(runs).filter_by(id=run_id))


def mark_erased_text(connection: Connection, domain_id: int, text_hash: int) -> None:
    """Mark the runs that learned from the text, in its domain or through an expert, and keep only current weights."""
    query = select(runs.c.id, runs.c.domain_id, *run_details.c[SeenHashes._fields]).join(run_details)
    run_ids = [
        row.id
        for row in connection.execute(query.where(runs.c.weights.is_not(None)))
        if text_hash in unpack_hashes(row.expert_hashes)
        or (
            row.domain_id == domain_id and text_hash in unpack_hashes(row.train_hashes) | unpack_hashes(row.pool_hashes)
        )
    ]
    connection.execute(update(run_details).where(run_details.c.run_id.in_(run_ids)).values(has_erased_text=True))
    _discard_erased_weights(connection)


def _discard_erased_weights(connection: Connection) -> bool:
    has_erased_text = runs.c.id.in_(select(run_details.c.run_id).where(run_details.c.has_erased_text))
    return _discard_weights(connection, has_erased_text & ~runs.c.is_current)


def _discard_weights(connection: Connection, condition: ColumnElement[bool]) -> bool:
    run_ids = connection.scalars(select(runs.c.id).where(condition, runs.c.weights.is_not(None))).all()
    if run_ids:
        connection.execute(update(runs).where(runs.c.id.in_(run_ids)).values(weights=None))
        connection.execute(
            update(run_details).where(run_details.c.run_id.in_(run_ids)).values(dict.fromkeys(SeenHashes._fields, b""))
        )
        connection.execute(delete(predictions).where(predictions.c.run_id.in_(run_ids)))
    return bool(run_ids)


def _parse_run(row: Row[*tuple[Any, ...]]) -> Run:
    return Run(
        row.id,
        row.model,
        row.seed,
        row.labels,
        row.seconds,
        row.is_current,
        row.is_automatic,
        tuple(row.experts),
        row.last_annotation_id,
        row.created_at,
        row.evaluation and parse_record(Evaluation, row.evaluation),
        row.held_out and parse_record(HeldOut, row.held_out),
        row.has_model,
        row.has_erased_text,
        row.score_key,
    )
