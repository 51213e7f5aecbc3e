"""Monitor: a served model's traffic by day, against the training data."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

import streamlit as st

from boe_app.monitoring.drift import DriftReport, Novelty
from boe_app.reporting import drift
from boe_app.reporting.drift_charts import build_daily_chart
from boe_app.reporting.formatting import format_count
from boe_app.ui import state, widgets
from boe_app.workspace import Domain

_MAX_TABLE_ROWS = 1000


def render_page(domain: Domain) -> None:
    file_column, date_column = st.columns([3, 1])
    files = file_column.file_uploader(
        "Logs of `boe serve --log`, plain or gzipped", accept_multiple_files=True, key=f"logs_{domain.id}"
    )
    if not files:
        st.session_state.pop("drift_report", None)
        st.caption("Serve the model with a log. Then upload the log, to see how its traffic differs from training.")
        st.code("boe serve model.boe --log served.jsonl", "sh")
        return
    since = date_column.date_input("From the day", None, format="YYYY-MM-DD")
    report = widgets.compute_cached(
        "drift_report",
        (domain.id, [file.file_id for file in files], since, domain.counts().train, domain.slots()),
        lambda progress: domain.monitoring.read_logs(files, since, progress),
    )
    widgets.render_text(drift.describe_volume(report), "headline")
    widgets.render_text(" ".join(drift.describe_novelties(report)))
    widgets.render_text(" ".join(drift.describe_log_coverage(report)), "note")
    if not report.days:
        return
    _render_queue_button(domain, report)
    renderers: dict[str, Callable[[], None]] = {"By day": lambda: _render_days_tab(report)}
    if report.slot_names:
        renderers["Slots"] = lambda: _render_slots_tab(report)
        renderers["New values"] = lambda: _render_novelties(report.new_values, "The training data has every value.")
    if report.total.intent_counts:
        renderers["Intents"] = lambda: _render_rates(drift.build_intent_rate_rows(report))
        renderers["Declined"] = lambda: _render_novelties(report.declined, "The model declined no utterance.")
    widgets.render_tabs(f"monitor_{domain.id}_{'_'.join(renderers)}", renderers)


def _render_queue_button(domain: Domain, report: DriftReport) -> None:
    def queue_utterances() -> None:
        widgets.queue_flash_message("success", drift.describe_queueing(domain.monitoring.queue_new_utterances(report)))

    if not (report.new_values or report.declined):
        return
    new_count = len(domain.monitoring.find_new_utterances(report))
    with st.container(horizontal=True, vertical_alignment="center"):
        if not new_count:
            widgets.render_page_link("Annotate", "Go to Annotate")
            st.caption("The domain already has an utterance for all that is new in the log.")
        elif state.get_workspace().access.has_permission("design"):
            label = f"Queue {format_count(new_count, 'new utterance')}"
            st.button(label, type="primary", on_click=widgets.make_callback(queue_utterances))
            st.caption("One for each new value, and the declined ones. The most frequent are annotated first.")
        else:
            st.caption("A designer can queue the new utterances for annotation.")


def _render_days_tab(report: DriftReport) -> None:
    if _has_several_days(report):
        charts = [build_daily_chart(report, "Utterances", attrgetter("utterance_count"), "bar")]
        charts += [
            build_daily_chart(report, title, attrgetter(name), includes_zero=name.endswith("_rate"))
            for name, title in drift.RATE_TITLES.items()
            if getattr(report.total, name) is not None
        ]
        columns = st.columns(2 if len(charts) in (2, 4) else 3)
        for index, chart in enumerate(charts):
            columns[index % len(columns)].vega_lite_chart(spec=chart, width="stretch")
    _render_rates(drift.build_day_rows(report))


def _render_slots_tab(report: DriftReport) -> None:
    rows = drift.build_slot_rate_rows(report)
    table_column, chart_column = st.columns(2, gap="large")
    with table_column:
        _render_rates(rows)
        st.caption("The percentage of utterances that have each slot. The largest difference comes first.")
    if _has_several_days(report):
        slot = chart_column.selectbox("Slot", [row["Slot"] for row in rows], label_visibility="collapsed")
        training_rate = report.training.slot_rates.get(slot)
        chart = build_daily_chart(
            report, "Utterances with the slot, %", lambda traffic: traffic.get_slot_rate(slot), "line", training_rate
        )
        chart_column.vega_lite_chart(spec=chart, width="stretch")


def _render_rates(rows: Sequence[dict[str, Any]]) -> None:
    widgets.render_table(rows, **{name: "localized" if name == "Utterances" else "%.1f" for name in list(rows[0])[1:]})


def _render_novelties(novelties: Sequence[Novelty], empty_message: str) -> None:
    if not novelties:
        st.caption(empty_message)
        return
    widgets.render_table(drift.build_novelty_rows(novelties[:_MAX_TABLE_ROWS]))
    if len(novelties) > _MAX_TABLE_ROWS:
        st.caption(f"These are the {_MAX_TABLE_ROWS:,} most frequent of {len(novelties):,}.")


def _has_several_days(report: DriftReport) -> bool:
    return len(report.days.keys() - {None}) > 1
