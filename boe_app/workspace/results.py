"""What a product lead asks: how good the model is, what that cost, and what more labels would bring."""

import math
from collections.abc import Container
from dataclasses import replace
from itertools import accumulate, pairwise

import boe_app.evaluation
from boe_app.errors import BoeError
from boe_app.evaluation.cost import AnnotationCost
from boe_app.evaluation.curves import FIRST_SIZE, Point, plan_points, sample_rows
from boe_app.metrics.scores import has_same_gold_counts
from boe_app.progress import Progress, ignore_progress, scale_progress
from boe_app.schema.model_specs import DEFAULT_MODEL, FINE_TUNED, LSTM_BOE, get_model_spec, get_quick_model
from boe_app.storage import curves, imports, predictions, runs, utterances
from boe_app.storage.annotations import refresh_after_schema_change
from boe_app.storage.curves import Curve, PointPlan
from boe_app.storage.runs import Run
from boe_app.storage.work import summarize_work
from boe_app.text.spans import Span, Utterance
from boe_app.utils.arguments import to_int
from boe_app.utils.serialization import hash_json
from boe_app.workspace.access import DomainService
from boe_app.workspace.experiment import Experiment, get_config_key, get_expert_hashes, load_config
from boe_app.workspace.run_scores import RunScorer
from boe_app.workspace.test_set import TestSet, get_test_key, tag_rows
from boe_app.workspace.training_config import TrainingConfig

_MAX_SEED_COUNT = 1000


class ResultService(DomainService):
    def draw_test_set(self) -> int:
        """Move a random fifth of the imported training labels to the test set permanently. Returns how many moved."""
        self._access.require_permission("measure")
        with imports.lock_schema(self._access.database), self._begin_write("measure") as connection:
            previous_count = utterances.count_utterances(connection, self._domain_id).test
            utterances.draw_test_labels(connection, self._domain_id)
            refresh_after_schema_change(connection, self._domain_id)
            return utterances.count_utterances(connection, self._domain_id).test - previous_count

    def curve(self, model: str | None = None) -> list[Point]:
        """Return the last finished curve of `model`, or of every model, scored on the current test labels.

        A curve is left out if the slots or the experts have changed, or if it did not tag some current test row.
        The fine-tuned model's curve is an estimate, which exists only while such a model is current.
        """
        name = None if model is None else get_model_spec(model).name
        if name == FINE_TUNED.name:
            return self._estimate_fine_tuned_curve(self.curve(LSTM_BOE.name))
        with self._begin_read("measure") as connection:
            stored_curves = curves.get_finished_curves(connection, self._domain_id)
        points = [point for item in stored_curves if name in (None, item.model) for point in self._refresh_curve(item)]
        if name is None:
            points += self._estimate_fine_tuned_curve([point for point in points if point.model == LSTM_BOE.name])
        return points

    def get_outdated_models(self) -> list[str]:
        """Return the models whose curve `curve` leaves out."""
        with self._begin_read("measure") as connection:
            stored_curves = curves.get_finished_curves(connection, self._domain_id)
        return [curve.model for curve in stored_curves if not self._refresh_curve(curve)]

    def measure_curve(
        self, model: str = DEFAULT_MODEL, seeds: int | None = None, progress: Progress = ignore_progress
    ) -> list[Point]:
        """Measure F1 on the test set with 0, 16, 32… and all of the labels. The current model does not change."""
        if get_model_spec(model) is FINE_TUNED and not self._get_fine_tuned_runs():
            raise BoeError("the fine-tuned curve is estimated from the current model, so fine-tune first")
        experiment, plans = self._plan_curve(model, seeds)
        # Larger sets get fewer epochs, so time grows with about the square root of the size.
        offsets = list(accumulate((math.sqrt(plan.labels + FIRST_SIZE) for plan in plans), initial=0.0))
        for plan, (start, end) in zip(plans, pairwise(offsets), strict=True):
            step = f"Measuring with {plan.labels:,} labels"
            self._measure_point(
                experiment, plan, scale_progress(progress, start / offsets[-1], end / offsets[-1], step)
            )
        if points := self.curve(model):
            return points
        raise BoeError("the slots, experts or test set changed while the curve was measured; measure it again")

    def plan_curve(self, model: str = DEFAULT_MODEL, seeds: int | None = None) -> list[PointPlan]:
        """Begin a curve whose points are measured one by one, in any order and on any machine."""
        return self._plan_curve(model, seeds)[1]

    def measure_point(self, plan: PointPlan, progress: Progress = ignore_progress) -> None:
        with self._begin_read("measure") as connection:
            inputs = curves.get_curve_inputs(connection, self._domain_id, plan.curve_id)
        if inputs is None:
            return
        model, config_key, annotation_ids = inputs
        experiment = Experiment.load(self._access, self._domain, model, pinned_ids=annotation_ids)
        if config_key != get_config_key(experiment.config, experiment.slots) or len(experiment.train) < len(
            annotation_ids
        ):
            with self._begin_write("measure") as connection:
                curves.delete_curve(connection, plan.curve_id)
            raise BoeError("the slots, experts or training set changed while the curve was measured; measure it again")
        self._measure_point(experiment, plan, progress)

    def forecaster(self, model: str = DEFAULT_MODEL) -> boe_app.evaluation.Forecaster:
        return boe_app.evaluation.Forecaster(self.curve(model))

    def spend(self) -> AnnotationCost:
        with self._begin_read("measure") as connection:
            work = summarize_work(connection, self._domain_id)
            label_count = utterances.count_utterances(connection, self._domain_id).train
        return AnnotationCost(work, self._get_options(), label_count)

    def errors(self, run_id: int) -> list[tuple[Utterance, tuple[Span, ...]]]:
        """Return the test utterances that a run gets wrong, each with the run's spans."""
        run_id = to_int(run_id, "run_id")
        with self._begin_read("measure") as connection:
            if not any(run.has_model for run in runs.get_runs(connection, self._domain_id, id=run_id)):
                return []
            test_set = TestSet.load(connection, self._domain_id)
            seen_hashes = runs.get_seen_hashes(connection, run_id)
        by_id = RunScorer(self._access, self._domain).predict(run_id, test_set)
        pairs = ((row, by_id[row.id or 0].spans) for row in test_set.select_rows(seen_hashes))
        return [
            (row, tuple(span for span in spans if row.covers_slot(span.label)))
            for row, spans in pairs
            if row.disagrees_with(spans)
        ]

    def _get_fine_tuned_runs(self) -> list[Run]:
        """Return the current run, if it is fine-tuned."""
        with self._begin_read("measure") as connection:
            return runs.get_runs(connection, self._domain_id, is_current=True, model=FINE_TUNED.name)

    def _estimate_fine_tuned_curve(self, quick_curve: list[Point]) -> list[Point]:
        stored_runs = self._get_fine_tuned_runs() if quick_curve else []
        for run in RunScorer(self._access, self._domain).refresh_runs(stored_runs):
            if run.evaluation and run.evaluation.has_f1:
                return boe_app.evaluation.estimate_fine_tuned_curve(quick_curve, run.labels, run.evaluation.f1)
        return []

    def _load_config(self, model: str) -> TrainingConfig:
        spec = get_model_spec(model)
        return load_config(self._access, self._domain, spec, self._get_slots(), self._get_options().experts_off)

    def _get_excluded_hashes(self) -> Container[int]:
        """Every model's curve leaves out the texts that LSTM-BoE's experts have seen, so that all share a test set."""
        config = self._load_config(LSTM_BOE.name)
        with self._begin_read("measure") as connection:
            return get_expert_hashes(connection, config)

    def _refresh_curve(self, curve: Curve) -> list[Point]:
        if curve.config_key not in (None, get_config_key(self._load_config(curve.model), self._get_slots())):
            return []
        publication_ids = [publication.id for publication in self._load_config(LSTM_BOE.name).publications]
        with self._begin_read("measure") as connection:
            test_key = hash_json([get_test_key(connection, self._domain_id), publication_ids])
            if curve.test_key == test_key:
                return curve.points
            test_set = TestSet.load(connection, self._domain_id)
        if curve.config_key is None:  # A curve of format 1 has no predictions, and does not record its test labels.
            return curve.points if has_same_gold_counts(curve.points[-1].evaluation, test_set.rows) else []
        excluded_hashes, points = self._get_excluded_hashes(), []
        for point, key in zip(curve.points, curve.predictions_keys, strict=True):
            with self._begin_read("measure") as connection:
                by_id = predictions.get_predictions(connection, test_set.slot_index, key)
            evaluation = None if test_set.find_untagged_rows(by_id) else test_set.evaluate(by_id, excluded_hashes)
            if not (evaluation and evaluation.has_f1):
                return []
            points.append(replace(point, evaluation=evaluation))
        with self._begin_write("measure") as connection:
            for point, key in zip(points, curve.predictions_keys, strict=True):
                curves.save_point(connection, PointPlan(curve.id, point.labels, point.seed), point.evaluation, key)
            curves.set_test_key(connection, curve.id, test_key)
        return points

    def _plan_curve(self, model: str, seeds: int | None) -> tuple[Experiment, list[PointPlan]]:
        seed_count = None if seeds is None else to_int(seeds, "seeds", 1, _MAX_SEED_COUNT)
        model = get_quick_model(model)
        experiment = Experiment.load(self._access, self._domain, model)
        self._require_test_spans(experiment.test_set, self._get_excluded_hashes())
        config_key = get_config_key(experiment.config, experiment.slots)
        annotation_ids = list(experiment.annotation_ids.values())
        with experiment.begin_write("measure") as connection:
            points = plan_points(len(experiment.train), seed_count)
            return experiment, curves.add_curve(connection, self._domain_id, model, config_key, annotation_ids, points)

    def _measure_point(self, experiment: Experiment, plan: PointPlan, progress: Progress) -> None:
        test_set, excluded_hashes = experiment.test_set, self._get_excluded_hashes()
        self._require_test_spans(test_set, excluded_hashes)
        labelled = sample_rows(experiment.train, plan.labels, plan.seed)
        key = experiment.get_model_key(labelled, plan.seed)
        with self._begin_read("measure") as connection:
            by_id = predictions.get_predictions(connection, test_set.slot_index, key)
        if test_set.find_untagged_rows(by_id):
            tagger = experiment.fit_tagger(labelled, plan.seed, scale_progress(progress, 0, 0.85))
            test_rows = [*test_set.rows, *test_set.upcoming_rows]
            by_id = tag_rows(tagger, test_rows, scale_progress(progress, 0.85, 1, "Scoring"))
        evaluation = test_set.evaluate(by_id, excluded_hashes)
        assert evaluation is not None
        with experiment.begin_write("measure") as connection:
            predictions.save_predictions(connection, test_set.slot_index, key, by_id)
            curves.save_point(connection, plan, evaluation, key)
            if curves.finish_curve(connection, plan.curve_id):
                predictions.delete_unused_predictions(connection, self._domain_id)

    @staticmethod
    def _require_test_spans(test_set: TestSet, excluded_hashes: Container[int]) -> None:
        if not any(row.spans for row in test_set.rows):
            raise BoeError(
                "a curve is scored on the test set, which has no labelled span yet; "
                "annotate more, import labels as test rows, or move some there with `boe split`"
            )
        if not any(row.spans for row in test_set.select_rows(excluded_hashes)):
            raise BoeError("a published expert was trained on every test utterance; switch it off, or label new ones")
