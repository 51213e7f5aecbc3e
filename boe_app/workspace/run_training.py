"""Training one run, scoring it and storing it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from boe_app import runtime
from boe_app.annotation.retraining import Candidate, HeldOut, should_replace
from boe_app.metrics.scores import score_slots, sum_scores
from boe_app.progress import Progress, report_final_step, scale_progress
from boe_app.schema.model_specs import FINE_TUNED
from boe_app.storage import predictions, runs
from boe_app.storage.runs import Run
from boe_app.text.spans import Utterance
from boe_app.workspace.access import DomainService
from boe_app.workspace.experiment import Experiment, get_expert_hashes, get_text_hashes
from boe_app.workspace.run_scores import RunScorer, save_run_score
from boe_app.workspace.test_set import tag_rows


@dataclass(frozen=True)
class Comparison:
    """What an automatic run must outscore to become current."""

    held_out: Sequence[Utterance]
    current_run: Run | None
    is_unseen: bool = True
    """If False, the current model was trained on `held_out`, so a quick model of the other rows stands in for it."""


class RunTrainer(DomainService):
    def train_run(
        self,
        experiment: Experiment,
        labelled: Sequence[Utterance],
        seed: int,
        progress: Progress,
        comparison: Comparison | None = None,
    ) -> Run:
        """`comparison` is None for a run that a user asked for, which always becomes current."""
        spec, test_set = experiment.config.spec, experiment.test_set
        with self._begin_read("measure") as connection:
            expert_hashes = get_expert_hashes(connection, experiment.config)
        quick_end = 0.08 if spec is FINE_TUNED else 0.9
        self._taggers.build_featurizer(experiment.config, scale_progress(progress, 0, 0.05))  # Not part of `seconds`.
        start_time = time.perf_counter()
        tagger = quick_tagger = experiment.fit_tagger(labelled, seed, scale_progress(progress, 0.05, quick_end))
        if spec is FINE_TUNED:
            tagger = experiment.fine_tune_tagger(tagger, labelled, seed, scale_progress(progress, quick_end, 0.9))
        seconds = time.perf_counter() - start_time

        is_curve_point = bool(test_set.rows) and not comparison and spec is not FINE_TUNED
        test_rows = [*test_set.rows, *(test_set.upcoming_rows if is_curve_point else ())]
        test_predictions = tag_rows(tagger, test_rows, scale_progress(progress, 0.9, 0.99, "Scoring"))
        train_hashes, pool_hashes = get_text_hashes(labelled), get_text_hashes(experiment.pool)
        evaluation = test_set.evaluate(test_predictions, train_hashes | pool_hashes | expert_hashes)
        held_out = None
        if comparison and (rows := comparison.held_out):
            rival = self._taggers.get_current_tagger(self._domain)[0] if comparison.is_unseen else quick_tagger
            held_out = HeldOut(len(rows), _compute_f1(tagger, rows), _compute_f1(rival, rows))
        weights, model_key = experiment.serialize_model(tagger), experiment.get_model_key(labelled, seed)

        report_final_step(progress, "Saving the model")
        with experiment.begin_write("measure") as connection:
            run_id = runs.add_run(
                connection,
                self._domain_id,
                held_out,
                runs.SeenHashes(train_hashes, pool_hashes, expert_hashes),
                model=spec.name,
                seed=seed,
                labels=len(labelled),
                seconds=seconds,
                is_automatic=comparison is not None,
                experts=experiment.config.experts,
                last_annotation_id=experiment.last_annotation_id,
                weights=weights,
            )
            save_run_score(connection, run_id, test_set, test_predictions, evaluation)
            if is_curve_point:
                predictions.save_predictions(connection, test_set.slot_index, model_key, test_predictions)
            is_accepted = True
            if comparison:
                previous = comparison.current_run
                incumbent = None
                if previous and not previous.has_erased_text:
                    incumbent = Candidate(previous.model, previous.labels)
                # An automatic run must not replace a model that someone chose while it was training.
                is_unchallenged = runs.get_current_run_id(connection, self._domain_id) == (previous and previous.id)
                is_accepted = is_unchallenged and should_replace(
                    incumbent, Candidate(spec.name, len(labelled)), held_out
                )
            has_deleted_weights = is_accepted and runs.set_current_run(connection, self._domain_id, run_id)
            stored_runs = runs.get_runs(connection, self._domain_id, id=run_id)
        if has_deleted_weights:
            self._access.database.overwrite_deleted_data(texts=())
        return RunScorer(self._access, self._domain).refresh_runs(stored_runs)[0]


def _compute_f1(tagger: runtime.Tagger, gold: Sequence[Utterance]) -> float:
    return sum_scores(score_slots(gold, (prediction.spans for prediction in tagger.tag(gold)))).f1
