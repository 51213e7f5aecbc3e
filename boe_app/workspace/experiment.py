"""Training on a domain's slots and labels as they were at one moment."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from boe_app import nn, runtime, training
from boe_app.errors import BoeError
from boe_app.progress import Progress, scale_progress
from boe_app.schema.model_specs import DEFAULT_MODEL, FINE_TUNED, ModelSpec, get_model_spec
from boe_app.schema.slots import Slot
from boe_app.schema.synonyms import find_slot_synonyms
from boe_app.storage import domains, erasures, publications, queue, rows, utterances
from boe_app.storage.domains import DomainRow
from boe_app.storage.tables import annotations
from boe_app.text.identity import compute_shuffle_key, hash_text
from boe_app.text.spans import Utterance
from boe_app.training.method import METHOD
from boe_app.utils.serialization import hash_json
from boe_app.workspace.access import Access, Permission
from boe_app.workspace.test_set import TestSet, get_schema_key
from boe_app.workspace.training_config import TrainingConfig, build_config

_MAX_POOL_SIZE = 4000
_MIN_POOL_SIZE_WITHOUT_LABELS = 50


@dataclass(frozen=True)
class Experiment:
    access: Access
    domain: DomainRow
    config: TrainingConfig
    slots: list[Slot]
    train: list[Utterance]
    pool: list[Utterance]
    """For fine-tuning, a sample of the waiting training utterances."""
    test_set: TestSet
    annotation_ids: dict[int, int]
    """The id of each current training label, by utterance id."""
    last_annotation_id: int
    disabled_experts: tuple[str, ...]
    generation: str
    erasure_count: int
    unknown_role_ids: frozenset[int | None]
    """The training utterances whose spans say nothing about roles, since the editor cannot give one."""

    @staticmethod
    def load(
        access: Access, domain: DomainRow, model: str = DEFAULT_MODEL, *, pinned_ids: Sequence[int] | None = None
    ) -> Experiment:
        """`pinned_ids` are the training annotations to use instead of the current labels."""
        spec = get_model_spec(model)
        with access.begin_read("measure") as connection:
            domains.require_domain(connection, domain)
            test_set = TestSet.load(connection, domain.id)
            annotation_ids = utterances.get_annotation_ids(connection, domain.id, "train")
            label_ids = list(annotation_ids.values()) if pinned_ids is None else pinned_ids
            train = [
                row
                for row in utterances.get_annotated_utterances(connection, domain.id, label_ids)
                if row.split == "train"
            ]
            pool_ids = queue.sample_pool_ids(connection, test_set.slot_index, _MAX_POOL_SIZE * (spec is FINE_TUNED))
            pool = utterances.get_utterances(connection, domain.id, pool_ids).values()
            disabled_experts = domains.get_options(connection, domain.id).experts_off
            last_annotation_id = rows.get_last_id(connection, annotations)
            generation = access.database.get_generation(connection)
            erasure_count = erasures.count_erasures(connection)
            unknown_role_ids = _find_unknown_role_ids(connection, domain.id, train)
        if not test_set.slots and len({row.intent for row in train} - {None}) < 2:
            raise BoeError("the domain has no slots; add some, or import labelled utterances")
        return Experiment(
            access,
            domain,
            load_config(access, domain, spec, test_set.slots, disabled_experts),
            test_set.slots,
            sorted(train, key=compute_shuffle_key),
            sorted(pool, key=compute_shuffle_key),
            test_set,
            annotation_ids,
            last_annotation_id,
            disabled_experts,
            generation,
            erasure_count,
            unknown_role_ids,
        )

    def require_training_data(self) -> Experiment:
        if not self.train and len(self.pool) < _MIN_POOL_SIZE_WITHOUT_LABELS:
            missing = "no labelled training utterances"
            if self.config.spec is FINE_TUNED:
                missing += f" and fewer than {_MIN_POOL_SIZE_WITHOUT_LABELS} waiting ones"
            raise BoeError(f"the domain has {missing}; annotate or import some first")
        return self

    @contextmanager
    def begin_write(self, permission: Permission) -> Iterator[Connection]:
        """Begin a transaction for the results, or raise if what they were computed from has been removed."""
        with (
            self.access.database.require_generation(self.generation),
            self.access.begin_write(permission) as connection,
        ):
            domains.require_domain(connection, self.domain)
            if erasures.count_erasures(connection) != self.erasure_count:
                seen_hashes = get_text_hashes([*self.train, *self.pool]) | get_expert_hashes(connection, self.config)
                if not seen_hashes.isdisjoint(erasures.get_erased_hashes(connection)):
                    raise BoeError(
                        "a training utterance was erased during this work, so nothing was saved; start it again"
                    )
            yield connection

    def fit_tagger(self, labelled: Sequence[Utterance], seed: int, progress: Progress) -> runtime.Tagger:
        """Train on the frozen encoder. With no rows, return the tagger that needs no training."""
        featurizer = self.access.taggers.build_featurizer(self.config, scale_progress(progress, 0, 0))
        if not labelled:
            return runtime.Tagger(runtime.Model(featurizer.redact_unlinked_slots(self.slots)), self.slots)
        model = training.train_model(
            featurizer,
            self.slots,
            labelled,
            network_type=self.config.spec.network_type,
            seed=seed,
            synonyms=find_slot_synonyms(self.config.synonyms, self.slots, labelled),
            unknown_role_ids=self.unknown_role_ids,
            progress=progress,
        )
        return runtime.Tagger(model, self.slots)

    def fine_tune_tagger(
        self, quick_tagger: runtime.Tagger, labelled: Sequence[Utterance], seed: int, progress: Progress
    ) -> runtime.Tagger:
        """`quick_tagger` is the result of `fit_tagger` on `labelled`."""
        model = training.fine_tune_model(quick_tagger.model, self.slots, labelled, self.pool, seed, progress)
        return runtime.Tagger(model, self.slots)

    def serialize_model(self, tagger: runtime.Tagger) -> bytes:
        """Also store the model's universal tagger, if it is the first to depend on it."""
        if universal := tagger.model.featurizer.universal:
            self.access.universals.save_universal(universal.directory)
        return nn.serialize_model(tagger.model)

    def get_model_key(self, labelled: Sequence[Utterance], seed: int) -> str:
        """Return a hash of all that determines the spans and intents of `fit_tagger`'s model. Roles are not cached."""
        label_records = [
            [
                row.text,
                row.requested,
                [span.key for span in row.spans or ()],
                row.intent,
                None if row.known_slots is None else sorted(row.known_slots),
            ]
            for row in labelled
        ]
        synonyms = find_slot_synonyms(self.config.synonyms, self.slots, labelled)
        return hash_json([get_config_key(self.config, self.slots), self.domain.id, seed, label_records, synonyms])


def load_config(
    access: Access, domain: DomainRow, spec: ModelSpec, slots: Sequence[Slot], disabled_experts: Collection[str]
) -> TrainingConfig:
    manifest = access.universals.get_manifest(domain.language, with_published=False)
    published = access.universals.get_publications(manifest.version, domain.id)
    with access.database.begin_read() as connection:
        synonyms = domains.get_options(connection, domain.id).synonyms
    return replace(build_config(spec, manifest, published, slots, disabled_experts), synonyms=synonyms)


def get_config_key(config: TrainingConfig, slots: Sequence[Slot]) -> str:
    """Return a hash of all that determines a model, apart from its rows and its seed."""
    return hash_json(
        {
            "method": METHOD,
            "model": config.spec.name,
            "universal": config.universal_version,
            "experts": config.experts,
            "publications": [publication.id for publication in config.publications],
            "schema": get_schema_key(slots),
            "synonyms": config.synonyms,
        }
    )


def get_text_hashes(labelled: Sequence[Utterance]) -> set[int]:
    return {hash_text(row.text) for row in labelled}


def get_expert_hashes(connection: Connection, config: TrainingConfig) -> frozenset[int]:
    return publications.get_train_hashes(connection, [publication.id for publication in config.publications])


def _find_unknown_role_ids(connection: Connection, domain_id: int, train: Sequence[Utterance]) -> frozenset[int | None]:
    """Return the ids of the rows with no role and no imported span. Only in a file does no role mean "no role"."""
    ids = frozenset(row.id for row in train if not any(span.role for span in row.spans or ()))
    return ids - utterances.get_ids_with_imported_spans(connection, domain_id) if len(ids) < len(train) else ids
