"""Vega-Lite specs of a log's figures by day."""

from collections.abc import Callable
from datetime import date
from typing import Any, Literal

from boe_app.monitoring.drift import DriftReport
from boe_app.monitoring.traffic import Traffic

_COLOR = "#12968a"
_MAX_TICK_COUNT = 7


def build_daily_chart(
    report: DriftReport,
    title: str,
    get_value: Callable[[Traffic], float | None],
    mark: Literal["bar", "line"] = "line",
    training_value: float | None = None,
    *,
    includes_zero: bool = True,
) -> dict[str, Any]:
    """Return a chart of `get_value` for each dated day, with `training_value` as a horizontal rule."""
    days = {day: traffic for day, traffic in report.days.items() if day}
    # Browsers parse a date with no time as UTC, and would draw it on the previous day west of Greenwich.
    values = [{"day": f"{day}T00:00:00", "value": get_value(traffic)} for day, traffic in days.items()]
    tick_step = (max(days) - min(days)).days // _MAX_TICK_COUNT + 1
    tick_days = range(min(days).toordinal(), max(days).toordinal() + 1, tick_step)
    ticks = [f"{date.fromordinal(ordinal)}T00:00:00" for ordinal in tick_days]
    x = {"field": "day", "type": "temporal", "timeUnit": "yearmonthdate", "title": None}
    y = {"field": "value", "type": "quantitative", "title": None}
    y_scale = {"scale": {"zero": includes_zero}}
    layers: list[dict[str, Any]] = [
        {
            "data": {"values": values},
            "mark": {"type": mark, "color": _COLOR} | ({"point": {"color": _COLOR}} if mark == "line" else {}),
            "encoding": {
                "x": x | {"bandPosition": 0, "axis": {"format": "%-d %b", "values": ticks, "grid": False}},
                "y": y | y_scale,
                "tooltip": [x | {"title": "Day"}, y | {"title": "Value", "format": ",.1~f"}],
            },
        }
    ]
    if training_value is not None:
        rule = {"data": {"values": [{"value": training_value}]}, "encoding": {"y": y}}
        layers += [
            rule | {"mark": {"type": "rule", "color": "gray", "strokeDash": [2, 3]}},
            rule | {"mark": {"type": "text", "text": "Training", "color": "gray", "align": "left", "x": 4, "dy": -7}},
        ]
    return {"title": title, "height": 210, "layer": layers}
