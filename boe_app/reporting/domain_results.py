"""The figures that the Results page, the report and `boe forecast` describe."""

from dataclasses import dataclass
from functools import cached_property

from boe_app.errors import BoeError
from boe_app.evaluation.cost import AnnotationCost
from boe_app.evaluation.curves import select_last_evaluations
from boe_app.evaluation.forecast import Forecaster
from boe_app.evaluation.target import has_enough_spans
from boe_app.schema.model_specs import DEFAULT_MODEL, MODEL_SPECS, ModelSpec, get_model_spec, get_quick_model
from boe_app.workspace import Domain, Point, Run


@dataclass(frozen=True)
class DomainResults:
    run: Run | None
    """The current run. Only its score decides whether the target is met."""
    model: ModelSpec
    """The kind of model whose curve gives the forecast and the prices."""
    points: list[Point]
    """Every model's finished curve."""
    outdated_models: list[str]
    cost: AnnotationCost

    @staticmethod
    def load(domain: Domain, model: str | None = None) -> DomainResults:
        """`model` defaults to that of the current run or, with none, to the first that was measured."""
        run = domain.models.current()
        points = domain.results.curve()
        outdated_models = domain.results.get_outdated_models()
        if model is None:
            measured_models = {point.model for point in points} or outdated_models
            model = run.model if run else next((name for name in MODEL_SPECS if name in measured_models), DEFAULT_MODEL)
        return DomainResults(run, get_model_spec(model), points, outdated_models, domain.results.spend())

    @property
    def target_f1(self) -> float:
        return self.cost.options.target_f1

    @property
    def is_curve_outdated(self) -> bool:
        return get_quick_model(self.model.name) in self.outdated_models

    @property
    def curve(self) -> list[Point]:
        return self.get_curve(self.model)

    def get_curve(self, model: ModelSpec) -> list[Point]:
        return [point for point in self.points if point.model == model.name]

    @cached_property
    def forecaster(self) -> Forecaster | None:
        """None if `curve` is missing or too short, or if its test set is too small."""
        if not (self.curve and has_enough_spans(select_last_evaluations(self.curve)[0])):
            return None
        try:
            return Forecaster(self.curve)
        except BoeError:
            return None


def require_curve_support(domain: Domain) -> None:
    if domain.has_only_intents():
        raise BoeError(
            f"curves and forecasts measure slots, and the domain {domain.name!r} has only intents; "
            "`boe evaluate` scores them"
        )
