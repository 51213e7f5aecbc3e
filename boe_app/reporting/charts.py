"""The learning curve chart."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

import altair as alt
import numpy as np

from boe_app.evaluation.curves import aggregate_points
from boe_app.reporting.domain_results import DomainResults
from boe_app.reporting.tables import Axis
from boe_app.schema.model_specs import MODEL_SPECS

# The theme's teal, then colors from the colorblind-safe Okabe-Ito palette.
_COLORS = {"LSTM-BoE": "#12968a", "Fine-tuned": "#d55e00", "LSTM": "#e69f00", "CRF-BoE": "#56b4e9", "CRF": "#cc79a7"}
_FORECAST_FACTOR = 2.5
_FORECAST_POINT_COUNT = 12


def build_curve_chart(results: DomainResults, axis: Axis) -> dict[str, Any]:
    """Return a Vega-Lite spec of each model's curve and band, the forecast for `results.model`, and the target F1."""
    cost = results.cost
    target = cost.options.target_f1
    rows = aggregate_points(results.points, cost)
    forecast_rows: list[dict[str, Any]] = []
    if forecaster := results.forecaster:
        sizes = np.linspace(forecaster.label_count, _FORECAST_FACTOR * forecaster.label_count, _FORECAST_POINT_COUNT)
        for size in map(round, sizes):
            hours = cost.estimate_hours(size)
            coordinates = {"model": results.model.title, "hours": hours, "cost": cost.compute_cost(hours)}
            forecast_rows.append(asdict(forecaster.predict_f1(size)) | coordinates)
    time_note = ", with assumed time" if cost.untimed_count else ""
    titles = {
        "labels": "Training labels",
        "hours": f"Annotator hours{time_note}",
        "cost": f"Cost ({cost.options.currency}){time_note}",
    }
    model_titles = tuple(spec.title for name, spec in MODEL_SPECS.items() if any(row.model == name for row in rows))
    min_f1 = min(target, *(row.low for row in rows), *(row["low"] for row in forecast_rows)) // 10 * 10
    datasets = {
        "measured": [asdict(row) | {"model": MODEL_SPECS[row.model].title} for row in rows],
        "forecast": forecast_rows,
        "target": [{"f1": target}],
    }
    return _build_chart_spec(axis, titles[axis], model_titles, min(min_f1, 90)) | {"datasets": datasets}


@lru_cache(maxsize=64)
def _build_chart_spec(axis: Axis, title: str, models: tuple[str, ...], min_f1: float) -> dict[str, Any]:
    """Return the spec without data, so that it can be cached: Altair takes about 0.3 s to validate a chart."""
    x = alt.X(f"{axis}:Q", title=title, axis=alt.Axis(tickCount=8), scale=alt.Scale(nice=False, zero=False))
    color = alt.Color("model:N", title=None, legend=alt.Legend(orient="top", symbolOpacity=1))
    color = color.scale(domain=models, range=[_COLORS[name] for name in models])
    y_scale = alt.Scale(domain=[min_f1, 100])
    band = (alt.Y("low:Q", title="F1", scale=y_scale), alt.Y2("high:Q"))
    line = alt.Y("f1:Q", title="F1", scale=y_scale)
    measured = alt.Chart(alt.NamedData("measured")).encode(x, color)
    forecast = alt.Chart(alt.NamedData("forecast")).encode(x, color)
    target = alt.Chart(alt.NamedData("target")).encode(line)
    tooltips = [alt.Tooltip("model:N", title="Model"), alt.Tooltip("labels:Q", title="Labels")]
    tooltips += [
        alt.Tooltip(f"{key}:Q", title=key.capitalize(), format=".1f") for key in ("f1", "low", "high", "hours", "cost")
    ]
    layers = [
        measured.mark_area(opacity=0.13).encode(*band),
        forecast.mark_area(opacity=0.1).encode(*band),
        target.mark_rule(color="gray", strokeDash=[2, 3]),
        target.mark_text(text="Target", color="gray", align="left", x=4, dy=-7),
        forecast.mark_line(strokeDash=[6, 4]).encode(line),
        measured.mark_line().encode(line),
        measured.mark_circle(size=60, opacity=1).encode(line, tooltip=tooltips),
    ]
    return alt.LayerChart(layer=layers, height=380).to_dict(validate=False)
