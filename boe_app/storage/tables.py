"""The tables. A change here needs a migration in db/versions."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    select,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)
MAX_IN_VALUES = 5000
"""The number of values in one IN (...) list."""
_JSON = JSON(none_as_null=True)


def get_utc_now() -> datetime:
    """Return UTC without a time zone, as both databases return it."""
    return datetime.now(UTC).replace(tzinfo=None)


def _make_id_column() -> Column[int]:
    return Column("id", Integer, primary_key=True, autoincrement=False)


def _make_required(name: str, column_type: Any, **options: Any) -> Column[Any]:
    return Column(name, column_type, nullable=False, **options)


def _make_created_at() -> Column[datetime]:
    return _make_required("created_at", DateTime, default=get_utc_now)


def _make_parent_key(table: str, **options: Any) -> Column[int]:
    """Return a foreign key whose row deletes this one by cascade."""
    options.setdefault("nullable", False)
    return Column(f"{table.removesuffix('s')}_id", ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


settings = Table("settings", metadata, Column("name", Text, primary_key=True), _make_required("value", Text))

# The last id of each table. No id is allocated twice, and a copy into another database needs no sequences.
counters = Table("counters", metadata, Column("name", Text, primary_key=True), _make_required("last", Integer))

users = Table(
    "users",
    metadata,
    _make_id_column(),
    _make_required("name", Text, unique=True),
    _make_required("role", Text),
    _make_required("token_hash", Text, unique=True),
)
logins = Table(
    "logins", metadata, Column("token_hash", Text, primary_key=True), _make_parent_key("users"), _make_created_at()
)

# Every row that an import writes references it, and is hidden until `revealed` is set.
imports = Table(
    "imports",
    metadata,
    _make_id_column(),
    _make_required("source", Text),  # The file's name; empty for a list from Python.
    _make_required("revealed", Boolean, default=False),
    _make_created_at(),
)

domains = Table(
    "domains",
    metadata,
    _make_id_column(),
    _make_parent_key("imports", nullable=True),
    Column("name", Text, unique=True),
    Column("deleted_name", Text),  # A deleted domain's name moves here, and is free again.
    _make_required("language", Text),
    _make_required("options", _JSON),
    _make_required("size", Integer, default=0),  # The number of its utterances, which is slow to count.
    _make_created_at(),
)

slots = Table(
    "slots",
    metadata,
    _make_id_column(),
    _make_parent_key("domains"),
    _make_parent_key("imports", nullable=True),
    _make_required("name", Text),
    _make_required("former_names", _JSON),
    _make_required("retired", Boolean, default=False),  # Its spans stay, hidden.
    Column("merged_into", Integer),  # Its spans stay, and are read as that slot's.
    _make_required("definition", _JSON),
    UniqueConstraint("domain_id", "name"),
)

# The slots that a domain had at some time, as sorted ids joined by commas.
slot_sets = Table(
    "slot_sets", metadata, _make_id_column(), _make_parent_key("domains", index=True), _make_required("slot_ids", Text)
)

# The only table that stores an utterance's text.
utterances = Table(
    "utterances",
    metadata,
    _make_id_column(),
    _make_parent_key("domains"),
    _make_parent_key("imports"),
    _make_required("text_hash", BigInteger),
    _make_required("split", Integer),
    # These two are derived from its annotations.
    _make_required("state", Text),
    Column("annotation_id", Integer),
    Column("requested", _JSON),  # Slot ids, and the names that were no slot when it was imported.
    Column("intent", Text),  # The intent that it was imported with.
    _make_required("text", Text),
    Index(None, "domain_id", "text_hash"),
    Index(None, "domain_id", "state", "split", "text_hash", "import_id"),
)

# Append-only: a correction or an undo is a new row. A row of the kind "combined" holds a label made of several votes.
annotations = Table(
    "annotations",
    metadata,
    _make_id_column(),
    _make_parent_key("utterances", index=True),
    _make_parent_key("imports", nullable=True),
    _make_required("slot_set_id", Integer),
    _make_required("kind", Text),
    Column("annotator", Text),
    Column("intent", Text),
    Column("note", Text),
    Column("seconds", Float),
    Column("edits", Integer),
    Column("suggestion", _JSON),  # [[start, end, slot id, confidence]]; NULL if none was shown.
    Column("suggestion_run_id", Integer),  # NULL unless a trained model made it.
    Column("suggestion_source", Text),  # The version of the encoder and experts, or "import".
    Column("client", Text),
    Column("seq", Integer),  # The client's count of its answers.
    Column("created_at", DateTime, default=get_utc_now),  # NULL for an imported row, whose import has the time.
    _make_required("source_kind", Text, server_default="file"),  # A file's name is that of its import.
    _make_required("is_undone", Boolean, server_default=false()),  # Derived from the later rows.
    Column("last_seen_id", Integer),
    Column("digest", Text),
)
_HAS_CLIENT = annotations.c.client.is_not(None)
Index(
    None, annotations.c.client, annotations.c.seq, unique=True, sqlite_where=_HAS_CLIENT, postgresql_where=_HAS_CLIENT
)

spans = Table(
    "spans",
    metadata,
    _make_parent_key("annotations", primary_key=True),
    Column("start", Integer, primary_key=True, autoincrement=False),
    _make_required("end", Integer),
    _make_required("slot_id", Integer),
    Column("value", Text),
    Column("role", Text),
    Column("group", Text),
    sqlite_with_rowid=False,
)

# Another model's labels, to be shown as suggestions.
proposals = Table(
    "proposals",
    metadata,
    _make_parent_key("utterances", primary_key=True),
    _make_parent_key("imports", primary_key=True),
    _make_required("spans", _JSON),  # [[start, end, slot id, confidence]]
    Column("intent", Text),
)

# Utterances that precede the random order of the queue, or are queued again.
queue_entries = Table(
    "queue_entries",
    metadata,
    _make_parent_key("utterances", primary_key=True),
    _make_parent_key("domains"),
    _make_required("reason", Text),
    _make_required("priority", Float),
    Index(None, "domain_id", "priority"),
)

leases = Table(
    "leases",
    metadata,
    _make_parent_key("utterances", primary_key=True),
    _make_required("client", Text, index=True),
    _make_required("expires_at", DateTime),
)

# Utterances with disagreements or flags that no reviewer has settled.
reviews = Table(
    "reviews", metadata, _make_parent_key("utterances", primary_key=True), _make_parent_key("domains", index=True)
)

# Annotations that a cross-validated model disputes.
disputes = Table(
    "disputes",
    metadata,
    _make_parent_key("annotations", primary_key=True),
    _make_parent_key("domains", index=True),
    _make_required("strength", Float),
    _make_required("spans", _JSON),  # [[start, end, slot id, confidence]]
)

# Each universal tagger that a model here was trained on, so that the model outlives an upgrade.
universals = Table(
    "universals",
    metadata,
    Column("version", Text, primary_key=True),
    _make_required("manifest", Text),
    _make_required("archive", LargeBinary),
)

runs = Table(
    "runs",
    metadata,
    _make_id_column(),
    _make_parent_key("domains", index=True),
    _make_required("model", Text),
    _make_required("seed", BigInteger),
    _make_required("labels", Integer),
    _make_required("seconds", Float),
    _make_required("is_current", Boolean),
    _make_required("is_automatic", Boolean),
    _make_required("experts", _JSON),
    _make_required("last_annotation_id", Integer),
    Column("held_out", _JSON),
    _make_created_at(),
    Column("weights", LargeBinary),  # Last, so that SQLite reads the rest without it. NULL once it is discarded.
)

# Apart from `runs`, because SQLite rewrites a whole row, weights included, to change one column.
run_details = Table(
    "run_details",
    metadata,
    _make_parent_key("runs", primary_key=True),
    Column("score_key", Text),  # A hash of the schema and the test labels. NULL if it was scored at format 1.
    Column("evaluation", _JSON),  # Valid while `score_key` is current.
    _make_required("has_erased_text", Boolean, default=False),
    _make_required("train_hashes", LargeBinary),  # The text hashes of its training rows.
    _make_required("pool_hashes", LargeBinary),  # Those of the unlabelled rows that it learned from.
    _make_required("expert_hashes", LargeBinary),  # Those of the published experts that it contains.
)

publications = Table(
    "publications",
    metadata,
    _make_id_column(),
    _make_parent_key("domains", unique=True),
    _make_required("name", Text),
    _make_required("universal", Text),
    _make_required("slots", _JSON),
    _make_required("weights", LargeBinary),
)

publication_details = Table(
    "publication_details",
    metadata,
    _make_parent_key("publications", primary_key=True),
    _make_required("has_erased_text", Boolean, default=False),
    _make_required("slot_ids", _JSON),  # For each universal slot that it adds, the id of the domain's slot.
    _make_required("train_hashes", LargeBinary),
)

# A curve names its training annotations, so that all of its points see the same ones while annotators go on.
curves = Table(
    "curves",
    metadata,
    _make_id_column(),
    _make_parent_key("domains", index=True),
    _make_required("model", Text),
    _make_required("train", _JSON),
    Column("config_key", Text),  # A hash of the schema, method and experts. NULL if it was measured at format 1.
    Column("test_key", Text),  # A hash of the test labels that its points were last scored on.
)

points = Table(
    "points",
    metadata,
    _make_parent_key("curves", primary_key=True),
    Column("labels", Integer, primary_key=True, autoincrement=False),
    Column("seed", BigInteger, primary_key=True, autoincrement=False),
    Column("evaluation", _JSON),  # NULL until it is measured.
    Column("predictions_key", Text),
)

# A model's predictions on the test set, so that a change of test labels needs no training and no tagging.
predictions = Table(
    "predictions",
    metadata,
    Column("key", Text, primary_key=True),  # A hash of all that determines them.
    _make_parent_key("domains", index=True),
    _make_parent_key("runs", nullable=True, index=True),
    _make_required("rows", _JSON),  # {utterance id: [[[start, end, slot id, confidence]], intent]}
)

expert_gains = Table(
    "expert_gains",
    metadata,
    _make_parent_key("domains", primary_key=True),
    _make_required("key", Text),  # A hash of the schema, the training labels and the experts.
    _make_required("gains", _JSON),
)

# The hashes of erased texts, so that an import or a restore does not bring them back.
erasures = Table("erasures", metadata, Column("text_hash", BigInteger, primary_key=True, autoincrement=False))

jobs = Table(
    "jobs",
    metadata,
    _make_id_column(),
    _make_parent_key("domains"),
    _make_required("kind", Text),
    _make_required("options", _JSON),
    _make_required("state", Text, index=True),
    _make_required("step", Text, default=""),
    _make_required("done", Float, default=0.0),
    Column("error", Text),
    Column("result", _JSON),
    _make_required("attempts", Integer, default=0),
    _make_required("heartbeat_count", Integer, default=0),  # Increases while its worker is alive.
    _make_created_at(),
    Index(None, "domain_id", "kind"),
)


def is_visible(table: Any) -> ColumnElement[bool]:
    """Return the condition that a row of `table` is not part of an uncommitted import."""
    hidden_import_ids = select(imports.c.id).where(~imports.c.revealed)
    condition: ColumnElement[bool] = table.c.import_id.is_(None) | table.c.import_id.not_in(hidden_import_ids)
    return condition
