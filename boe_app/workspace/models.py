"""A domain's models: training them on request or as labels arrive, and saving one as a file."""

from typing import IO

from sqlalchemy import Connection

from boe_app import annotation, nn, runtime
from boe_app.annotation import retraining
from boe_app.errors import BoeError
from boe_app.progress import Progress, ignore_progress, scale_progress
from boe_app.schema.model_specs import DEFAULT_MODEL, FINE_TUNED, get_model_spec, get_quick_model
from boe_app.storage import queue, runs, utterances
from boe_app.storage.runs import Run
from boe_app.storage.slot_index import SlotIndex
from boe_app.storage.utterances import Filter
from boe_app.text.spans import Utterance
from boe_app.utils.arguments import require_binary_file, to_bool, to_int
from boe_app.workspace.access import DomainService
from boe_app.workspace.experiment import Experiment, get_text_hashes
from boe_app.workspace.publishing import replace_erased_experts
from boe_app.workspace.run_scores import RunScorer
from boe_app.workspace.run_training import Comparison, RunTrainer

_RANKING_POOL_SIZE = 2000
_RANKED_COUNT = 200
_MIN_RANKING_POOL_SIZE = 40
_MAX_SEED = 2**63 - 1


class ModelService(DomainService):
    def runs(self, limit: int | None = None, *, rescore_all: bool = True) -> list[Run]:
        """Return the runs, newest first, scored on the current slots and test labels.

        Scoring an outdated run needs its model. Without `rescore_all`, only the current run is worth that time, and
        the other outdated runs have no `evaluation`.
        """
        with self._begin_read("measure") as connection:
            stored_runs = runs.get_runs(connection, self._domain_id, None if limit is None else to_int(limit, "limit"))
        return RunScorer(self._access, self._domain).refresh_runs(
            stored_runs, current_only=not to_bool(rescore_all, "rescore_all")
        )

    def current(self) -> Run | None:
        with self._begin_read("measure") as connection:
            stored_runs = runs.get_runs(connection, self._domain_id, is_current=True)
        return next(iter(RunScorer(self._access, self._domain).refresh_runs(stored_runs)), None)

    def make_current(self, run_id: int | None) -> None:
        """None goes back to the universal tagger."""
        run_id = None if run_id is None else to_int(run_id, "run_id")
        with self._begin_write("measure") as connection:
            if run_id is not None and not any(
                run.has_model for run in runs.get_runs(connection, self._domain_id, id=run_id)
            ):
                raise BoeError(f"the domain has no run {run_id} that still has its model")
            has_deleted_weights = runs.set_current_run(connection, self._domain_id, run_id)
        if has_deleted_weights:
            self._access.database.overwrite_deleted_data(texts=())

    def delete_run(self, run_id: int) -> None:
        """Delete a run and its weights permanently. If it is current, the universal tagger takes over."""
        run_id = to_int(run_id, "run_id")
        with self._begin_write("measure") as connection:
            if not runs.get_runs(connection, self._domain_id, id=run_id):
                raise BoeError(f"the domain has no run {run_id}")
            runs.delete_run(connection, run_id)
        self._access.database.overwrite_deleted_data(texts=())

    def train(
        self,
        model: str = DEFAULT_MODEL,
        seed: int = 0,
        progress: Progress = ignore_progress,
        *,
        fine_tune: bool = False,
    ) -> Run:
        """Train on every training label, score on the test set if there is one, and make the model current.

        `fine_tune` also tunes the encoder and learns from the waiting utterances. It takes minutes, and needs no label.
        """
        self._access.require_permission("measure")
        seed = to_int(seed, "the seed", maximum=_MAX_SEED)
        model = get_model_spec(model).name
        if to_bool(fine_tune, "fine_tune"):
            if get_quick_model(model) != DEFAULT_MODEL:
                raise BoeError(f"fine-tuning starts from {DEFAULT_MODEL}, so it cannot be used with the model {model}")
            model = FINE_TUNED.name
        experiment = self._load_experiment(model, progress)
        return RunTrainer(self._access, self._domain).train_run(experiment, experiment.train, seed, progress)

    def is_retraining_due(self) -> bool:
        """Return whether enough labels have arrived since the last run, or the current model has erased text."""
        with self._begin_read("annotate") as connection:
            last_run = next(iter(runs.get_runs(connection, self._domain_id, 1)), None)
            current_run = self._get_stored_current_run(connection)
            label_count = utterances.count_utterances(connection, self._domain_id).train
        has_erased_text = bool(label_count and current_run and current_run.has_erased_text)
        return self._get_options().retrain and (has_erased_text or _has_enough_new_labels(label_count, last_run))

    def retrain(self, progress: Progress = ignore_progress) -> Run:
        """Train a quick model, and make it current unless it is worse than the current one on held-out rows."""
        current_run, seen_hashes = self._get_incumbent()
        model = get_quick_model(current_run.model) if current_run else DEFAULT_MODEL
        experiment = self._load_experiment(model, progress)
        if current_run and current_run.has_erased_text:  # It must be replaced, however good it is.
            labelled, held_out = experiment.train, list[Utterance]()
        else:
            labelled, held_out = retraining.split_held_out(experiment.train, seen_hashes)
        comparison = Comparison(held_out, current_run)
        return RunTrainer(self._access, self._domain).train_run(experiment, labelled, 0, progress, comparison)

    def is_fine_tuning_due(self) -> bool:
        """Return whether the domain uses the default model, and enough has changed since its last fine-tuning."""
        with self._begin_read("annotate") as connection:
            last_run = next(iter(runs.get_runs(connection, self._domain_id, 1, model=FINE_TUNED.name)), None)
            current_run = self._get_stored_current_run(connection)
            label_count = utterances.count_utterances(connection, self._domain_id).train
        if not (current_run and get_quick_model(current_run.model) == DEFAULT_MODEL and self._get_slots()):
            return False
        # A click on Train, or an erasure, replaces a fine-tuned model without a comparison.
        is_displaced = last_run is not None and last_run.id < current_run.id and current_run.held_out is None
        is_outdated = is_displaced or _has_enough_new_labels(label_count, last_run)
        return self._get_options().retrain and label_count >= retraining.MIN_FINE_TUNING_LABELS and is_outdated

    def try_fine_tuning(self, progress: Progress = ignore_progress) -> Run:
        """Fine-tune on all but some held-out labels, and make the model current only if it is better on those."""
        current_run, seen_hashes = self._get_incumbent()
        experiment = self._load_experiment(FINE_TUNED.name, progress)
        if len(experiment.train) < retraining.MIN_FINE_TUNING_LABELS:
            raise BoeError(f"a comparison needs at least {retraining.MIN_FINE_TUNING_LABELS} training labels")
        labelled, held_out = retraining.split_for_fine_tuning(experiment.train, seen_hashes)
        comparison = Comparison(held_out, current_run, seen_hashes.isdisjoint(get_text_hashes(held_out)))
        return RunTrainer(self._access, self._domain).train_run(experiment, labelled, 0, progress, comparison)

    def needs_ranking(self) -> bool:
        with self._begin_read("annotate") as connection:
            if runs.get_current_run_id(connection, self._domain_id) is None or queue.count_ranked(
                connection, self._domain_id
            ):
                return False
            pool_ids = self._sample_pool_ids(connection, _MIN_RANKING_POOL_SIZE)
        return self._get_options().rank and len(pool_ids) == _MIN_RANKING_POOL_SIZE

    def rank_queue(self, progress: Progress = ignore_progress) -> None:
        """Put the most useful of a random sample of the waiting training utterances at the front of the queue."""
        with self._begin_read("measure") as connection:
            pool_ids = self._sample_pool_ids(connection, _RANKING_POOL_SIZE)
            pool = list(utterances.get_utterances(connection, self._domain_id, pool_ids).values())
        ranked_indices = []
        if pool and self._get_options().rank:
            tagger, _ = self._taggers.get_current_tagger(self._domain, scale_progress(progress, 0, 0))
            pool_predictions = tagger.tag(pool, scale_progress(progress, 0, 1, "Ordering the queue"))
            ranked_indices = annotation.rank_utterances(pool, pool_predictions, _RANKED_COUNT)
        with self._begin_write("measure") as connection:
            queue.set_ranking(connection, self._domain_id, [pool[index].id or 0 for index in ranked_indices])

    def get_predictor(self, progress: Progress = ignore_progress) -> runtime.Predictor:
        """Return the current model or, with none, the virtual domain, as it would run from a file."""
        self._access.require_permission("measure")
        tagger, run_id = self._taggers.require_tagger(self._domain, progress)
        with self._begin_read("measure") as connection:
            stored_runs = runs.get_runs(connection, self._domain_id, id=run_id)
        run = next(iter(RunScorer(self._access, self._domain).refresh_runs(stored_runs)), None)
        card = runtime.ModelCard(
            domain=self._domain.name,
            language=self._domain.language,
            model=run.model if run else None,
            labels=run.labels if run else 0,
            slots=tuple(tagger.slots),
            value_kinds=runtime.get_value_kinds(tagger.slots, self._universals.get_manifest(self._domain.language)),
            synonyms=self._get_options().synonyms,
            evaluation=run.evaluation if run else None,
            region=self._get_options().region,
        )
        return runtime.Predictor(tagger, card)

    def save(self, file: IO[bytes], *, with_encoder: bool = False, progress: Progress = ignore_progress) -> None:
        """Write the file that `boe_app.load` reads. `with_encoder` makes it work with no network."""
        require_binary_file(file)
        with_encoder = to_bool(with_encoder, "with_encoder")
        predictor = self.get_predictor(progress)
        runtime.write_model_file(predictor, nn.serialize_model(predictor.tagger.model), file, with_encoder=with_encoder)

    def _get_stored_current_run(self, connection: Connection) -> Run | None:
        return next(iter(runs.get_runs(connection, self._domain_id, is_current=True)), None)

    def _get_incumbent(self) -> tuple[Run | None, frozenset[int]]:
        """Return the current run, and the hashes of the texts whose labels it has seen."""
        with self._begin_read("measure") as connection:
            run = self._get_stored_current_run(connection)
            return run, runs.get_seen_hashes(connection, run.id, with_pool=False) if run else frozenset()

    def _sample_pool_ids(self, connection: Connection, limit: int) -> list[int]:
        return queue.sample_ids(connection, SlotIndex(connection, self._domain_id), Filter("waiting", "train"), limit)

    def _load_experiment(self, model: str, progress: Progress) -> Experiment:
        replace_erased_experts(self._access, scale_progress(progress, 0, 0, "Retraining a published expert"))
        return Experiment.load(self._access, self._domain, model).require_training_data()


def _has_enough_new_labels(label_count: int, last_run: Run | None) -> bool:
    previous_count = last_run.labels + (last_run.held_out.utterances if last_run.held_out else 0) if last_run else 0
    return retraining.has_enough_new_labels(label_count, previous_count)
