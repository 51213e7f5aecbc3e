"""The Utterances tab: previewing and importing a file or pasted text."""

from dataclasses import replace
from functools import partial

import streamlit as st

from boe_app.formats.dataset import Dataset
from boe_app.progress import Progress
from boe_app.schema.slots import Slot
from boe_app.ui import state, widgets
from boe_app.ui.design.slots import render_suggestions
from boe_app.ui.design.upload import Upload
from boe_app.ui.export import render_export_button
from boe_app.workspace import Domain, ImportRequest
from boe_app.workspace.intent_labels import mark_intents_as_labels

_MAX_PREVIEW_ROWS = 5
_MAX_DISPLAYED_ERRORS = 10
_PREVIEW_SCAN_SIZE = 1000


def render_tab(domain: Domain) -> None:
    import_count = st.session_state.setdefault("import_count", 0)  # New widget keys clear the inputs after an import.
    input_column, preview_column = st.columns([2, 3], gap="large")
    with input_column:
        file = st.file_uploader(
            "Upload a file",
            key=f"file_{import_count}",
            help="Text, CSV, Excel, JSONL, or an export of Rasa, Label Studio, doccano, Prodigy, Dialogflow and more.",
        )
        pasted_text = st.text_area("Or paste utterances, one a line", key=f"pasted_{import_count}", disabled=bool(file))
        if domain.counts().total:
            render_export_button(domain)
    with preview_column:
        if file:
            _render_preview(domain, Upload("upload", file.file_id, file.name, file.getvalue()))
        elif pasted_text.strip():
            content = pasted_text.encode("utf-8-sig", "replace")
            _render_preview(domain, Upload("upload", pasted_text, "The pasted text", content), is_pasted=True)
        else:
            st.session_state.pop("upload", None)
            render_suggestions(domain)


def _render_preview(domain: Domain, upload: Upload, *, is_pasted: bool = False) -> None:
    if (dataset := upload.render_controls(is_pasted=is_pasted)) is None:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        button_container = st.container(width="content")  # Positioned first, and filled once the options are known.
        is_test = st.checkbox("As test rows", help="Otherwise a random fifth of the unlabelled rows become test rows.")
        is_labelled = upload.compute_cached("labelled", lambda _: any(row.spans is not None for row in dataset.rows))
        as_suggestions = is_labelled and st.checkbox("The labels are a model's, to be corrected")
        request = ImportRequest(domain.name, _offer_intent_labels(domain, upload, dataset), is_test, as_suggestions)
    if dataset.row_errors:
        error_lines = (
            f"Row {row_error.row}: {row_error.message}" for row_error in dataset.row_errors[:_MAX_DISPLAYED_ERRORS]
        )
        widgets.render_alert(
            "error", f"Broken rows: {len(dataset.row_errors):,}. Fix the file, or go on without them.", *error_lines
        )
        request = replace(request, skip_broken=st.checkbox("Go on without the broken rows"))
    cache_key = (
        request.dataset is dataset,
        domain.id,
        is_test,
        as_suggestions,
        domain.counts(),
        *(slot.name for slot in domain.slots()),
    )
    report = upload.compute_cached(cache_key, partial(state.get_workspace().preview_import, request))
    widgets.render_alert("info", f"Read as {dataset.format}.", *report.format_notes())
    preview_rows = sorted(dataset.rows[:_PREVIEW_SCAN_SIZE], key=lambda row: not row.spans)
    widgets.render_utterances(preview_rows[:_MAX_PREVIEW_ROWS], [*domain.slots(), *report.new_slots])
    if report.new_slots:
        request = replace(request, links=_select_links(domain, upload, dataset, report.new_slots))
    if button_container.button("Import", type="primary", disabled=bool(dataset.row_errors) and not request.skip_broken):
        with widgets.track_progress() as progress:
            report = state.get_workspace().run_import(request, progress)
            widgets.queue_flash_message("success", *report.format_notes())
        st.session_state.import_count += 1
        st.rerun()


def _offer_intent_labels(domain: Domain, upload: Upload, dataset: Dataset) -> Dataset:
    """Return `dataset`, with its intents as labels if the domain has no slots and the user selects that."""
    has_waiting_intents = not domain.slots() and upload.compute_cached(
        "intents", lambda _: any(row.spans is None and row.intent for row in dataset.rows)
    )
    if has_waiting_intents and st.checkbox("Intents only", help="Train on the intents, with no slots to annotate."):
        return upload.compute_cached("intent labels", lambda _: mark_intents_as_labels(dataset))
    return dataset


def _select_links(domain: Domain, upload: Upload, dataset: Dataset, new_slots: list[Slot]) -> dict[str, str | None]:
    widgets.render_text(f"New slots: {', '.join(slot.name for slot in new_slots)}.")

    def propose_links(progress: Progress) -> dict[str, str]:
        state.wait_for_encoder(domain.language)
        progress("Looking for universal slots that fit the labels' values", 0)
        return state.get_workspace().catalogue(domain.language).propose_links(dataset.rows)

    links = upload.compute_cached(("links", domain.language), propose_links)
    proposed_links = {slot.name: links[slot.name] for slot in new_slots if slot.name in links}
    selected_names = proposed_links and st.multiselect(
        "Start these from universal slots. They keep their own names.",
        list(proposed_links),
        list(proposed_links),
        format_func=lambda name: f"{name} ← {proposed_links[name]}",
        wrap=True,
    )
    return {slot.name: proposed_links[slot.name] if slot.name in selected_names else None for slot in new_slots}
