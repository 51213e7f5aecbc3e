"""The Slots tab: editing a domain's slots, with a preview of their suggestions."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import streamlit as st

from boe_app.errors import BoeError
from boe_app.schema.patterns import describe_unsupported_patterns
from boe_app.schema.slots import Slot, Tense
from boe_app.schema.synonyms import format_synonyms, parse_synonyms
from boe_app.text.spans import Utterance
from boe_app.ui import state, widgets
from boe_app.ui.design.slot_search import select_slots
from boe_app.utils.edits import get_changed_fields
from boe_app.workspace import Domain

_LIST_FIELDS = {
    "examples": ("Example values", "Values like these are suggested too, with the same boundaries."),
    "words": ("Word list", "Matched whole, in any letter case."),
    "patterns": ("Patterns", "Regular expressions in RE2's syntax, which has no look-ahead."),
    "cues": ("Cue words", "Words or phrases that come just before it, such as 'from'. They tell two roles apart."),
}
_TENSE_LABELS: dict[Tense | None, str] = {
    None: "As the sentence says",
    "past": "In the past",
    "future": "In the future",
}


def render_tab(domain: Domain) -> None:
    slots = domain.slots()
    left_column, right_column = st.columns([2, 3], gap="large")
    with left_column:
        widgets.render_slot_list(slots)
        _render_broken_links(domain)
        if messages := [text for slot in slots for text in describe_unsupported_patterns(slot.name, slot.patterns)]:
            widgets.render_alert("error", *messages)
        with st.container(horizontal=True):
            with st.popover("Add slots", icon=":material/add:", key=f"adding_{len(slots)}"), st.container(width=420):
                selected_names = select_slots(
                    "Slots to add", f"add_{len(slots)}", domain.language, [slot.name for slot in slots]
                )
                on_add = widgets.make_callback(lambda: add_slots(domain, selected_names))
                st.button("Add", type="primary", disabled=not selected_names, on_click=on_add)
            if st.button("Describe a new slot"):
                _open_slot_dialog(domain, None)
            if st.button("Add roles"):
                _open_roles_dialog(domain)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            slots_by_name = {slot.name: slot for slot in slots}
            selected_slot = slots_by_name.get(st.selectbox("Change a slot", slots_by_name, disabled=not slots))
            if st.button("Edit", disabled=not slots):
                _open_slot_dialog(domain, selected_slot)
            if st.button("Merge or retire", disabled=not slots) and selected_slot:
                _open_deactivation_dialog(domain, selected_slot)
        _render_recovery_controls(domain)
    with right_column:  # Rendered last, because it can block on the encoder.
        render_suggestions(domain)


def add_slots(domain: Domain, slots: Iterable[str | Slot]) -> None:
    """Add `slots`, and queue a flash message that says what this does to the queue."""
    new_slots = domain.design.add_slots(slots)
    lines = [f"Slots added: {len(new_slots)}."]
    if new_slots and (test_count := domain.counts().test):
        lines.append(f"Test labels that come first in the queue, for another look: {test_count:,}.")
    widgets.queue_flash_message("success", *lines)


def _render_broken_links(domain: Domain) -> None:
    with st.container():  # Keeps the element indexes stable, with or without an alert.
        if slots := domain.design.get_broken_links():
            widgets.render_alert(
                "info",
                *(
                    f"{slot.name} has lost its link: the universal schema no longer has {slot.universal}."
                    for slot in slots
                ),
                "Restore or publish the domain that supplied it, or choose another link under Edit.",
            )


@st.fragment
def render_suggestions(domain: Domain) -> None:
    with widgets.display_errors():
        slots = domain.slots()
        if not slots:
            st.caption("Add a slot to see what the tagger suggests. A labelled file brings its own slots.")
            return
        text = st.text_input("Try a sentence", placeholder="Can I come next Friday at half past six?", max_chars=1000)
        state.wait_for_encoder(domain.language)
        if text.strip():
            _render_sentence(domain, text, slots)
        elif preview := _get_preview(domain, slots):
            st.caption("Some of the waiting utterances, as the tagger sees them now:")
            widgets.render_utterances(preview, slots)
        else:
            st.caption("Waiting utterances show here, tagged.")


def _render_sentence(domain: Domain, text: str, slots: list[Slot]) -> None:
    ((row, spans),) = domain.resolve_values(domain.tag([text]))
    widgets.render_utterances([row], slots)
    value_rows = [
        {
            "Text": span.text,
            "Slot": span.label,
            "Value": json.dumps(span.value, ensure_ascii=False) if span.resolved else None,
        }
        for span in spans
    ]
    if value_rows:
        widgets.render_table(value_rows)


def _get_preview(domain: Domain, slots: list[Slot]) -> list[Utterance]:
    """Return tagged waiting utterances, cached in the session until the slots, counts or current run change."""
    run = domain.models.current()
    cache_key = (domain.id, slots, domain.counts(), run and run.id)
    if st.session_state.get("preview_key") != cache_key:
        st.session_state.update(preview=domain.desk.preview_suggestions(), preview_key=cache_key)
    return list(st.session_state.preview)


@st.dialog("A slot", width="large")
def _open_slot_dialog(domain: Domain, old_slot: Slot | None) -> None:
    slot = old_slot or Slot("")
    names = list(dict.fromkeys(filter(None, [*_get_universal_names(domain), slot.universal])))
    with st.form("slot", border=False, enter_to_submit=False):
        name_column, universal_column = st.columns(2)
        name = name_column.text_input("Name", slot.name, max_chars=200).strip()
        default_index = names.index(slot.universal) if slot.universal else None
        universal = universal_column.selectbox(
            "Starts from the universal slot", names, default_index, placeholder="None"
        )
        description = st.text_input("Description", slot.description, help="For annotators, and for the tagger.")
        list_values: dict[str, Any] = {}
        for column, (field, (label, help_text)) in zip(
            st.columns(len(_LIST_FIELDS)), _LIST_FIELDS.items(), strict=True
        ):
            text = column.text_area(label, "\n".join(getattr(slot, field)), help=help_text, placeholder="One a line")
            list_values[field] = widgets.parse_lines(text)
        synonyms_column, tense_column = st.columns([3, 1])
        synonyms = synonyms_column.text_area(
            "Synonyms",
            format_synonyms(slot.synonyms),
            placeholder="New York = NYC, the big apple",
            help="One value a line. A span that matches a synonym gets that value.",
        )
        tense = tense_column.selectbox(
            "Dates are",
            _TENSE_LABELS,
            list(_TENSE_LABELS).index(slot.tense),
            format_func=_TENSE_LABELS.__getitem__,
            help="Whether 'Monday' is the last or the next one.",
        )
        if old_slot and (current_slot := _find_current_slot(domain, old_slot)):
            usage = domain.design.get_slot_usage(current_slot.name)
            st.caption(f"Labelled utterances that a new name would apply to: {usage.utterance_count:,}.")
        is_submitted = st.form_submit_button("Save", type="primary")
    if is_submitted:
        with widgets.display_errors():
            new_slot = Slot(
                name, universal, description, synonyms=parse_synonyms(synonyms.splitlines()), tense=tense, **list_values
            )
            if old_slot:
                _save_slot(domain, old_slot, new_slot)
            else:
                add_slots(domain, [new_slot])
            st.rerun()


def _save_slot(domain: Domain, original: Slot, edited: Slot) -> None:
    """Save the fields that differ from `original`, the slot that the dialog was opened with."""
    current = _require_current_slot(domain, original)
    new_name = get_changed_fields(original, edited, current).get("name", current.name)
    domain.design.redefine(replace(edited, name=current.name), replace(original, name=current.name))
    if new_name != current.name:
        domain.design.rename(current.name, new_name)


def _find_current_slot(domain: Domain, slot: Slot) -> Slot | None:
    """Look `slot` up by its id, because another window may have given its name to another slot."""
    return next((current for current in domain.slots() if current.ids[0] == slot.ids[0]), None)


def _require_current_slot(domain: Domain, slot: Slot) -> Slot:
    if current := _find_current_slot(domain, slot):
        return current
    raise BoeError(f"someone else has merged or retired the slot {slot.name!r} since you opened it")


@st.dialog("Split a universal slot into roles")
def _open_roles_dialog(domain: Domain) -> None:
    with st.form("roles", border=False):
        universal = st.selectbox("Universal slot", _get_universal_names(domain), None, placeholder="city")
        roles = []
        for role_number, (name_placeholder, cue_placeholder) in enumerate(
            [("origin", "from"), ("destination", "to into"), ("", "")], 1
        ):
            name_column, cue_column = st.columns(2)
            role = name_column.text_input(f"Role {role_number}", placeholder=name_placeholder).strip()
            roles.append((role, cue_column.text_input(f"Words before role {role_number}", placeholder=cue_placeholder)))
        is_submitted = st.form_submit_button("Add", type="primary")
    if is_submitted and not universal:
        widgets.render_alert("info", "Choose the universal slot first.")
    elif is_submitted:
        with widgets.display_errors():
            add_slots(
                domain,
                (Slot(role, universal, cues=tuple(cues.replace(",", " ").split())) for role, cues in roles if role),
            )
            st.rerun()


@st.dialog("Merge or retire a slot", width="medium")
def _open_deactivation_dialog(domain: Domain, slot: Slot) -> None:
    with widgets.display_errors():
        _render_deactivation_controls(domain, _require_current_slot(domain, slot))


def _render_deactivation_controls(domain: Domain, slot: Slot) -> None:
    usage = domain.design.get_slot_usage(slot.name)
    slots = domain.slots()
    widgets.render_text(
        f"Labelled utterances that use {slot.name}: {usage.utterance_count:,}. "
        "Their spans are kept, and either step can be undone."
    )
    if usage.examples:
        widgets.render_utterances(usage.examples, slots)
    target_name = st.selectbox("Merge it into", [other.name for other in slots if other.name != slot.name], None)
    with st.container(horizontal=True), widgets.display_errors():
        if st.button("Merge", type="primary", disabled=not target_name) and target_name:
            domain.design.merge(slot.name, target_name)
            st.rerun()
        if st.button("Retire it instead"):
            domain.design.retire(slot.name)
            st.rerun()


def _render_recovery_controls(domain: Domain) -> None:
    if inactive_slots := domain.design.get_inactive_slots():
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = st.selectbox(
                "Set aside",
                inactive_slots,
                format_func=lambda slot_name: (
                    f"{slot_name} (merged into {inactive_slots[slot_name]})"
                    if inactive_slots[slot_name]
                    else f"{slot_name} (retired)"
                ),
            )
            st.button("Restore", on_click=widgets.make_callback(lambda: domain.design.restore(name)))
    if outdated_count := domain.design.count_outdated():
        st.caption(
            f"Training labels from before a slot was added: {outdated_count:,}. "
            "They say nothing about it until they get another look. Test labels are queued again automatically."
        )
        st.button(
            "Queue them again",
            on_click=widgets.make_callback(
                domain.design.queue_revisits, "They are next in the queue, after any test labels."
            ),
        )


def _get_universal_names(domain: Domain) -> list[str]:
    return [slot.name for slot in state.get_workspace().catalogue(domain.language).slots()]
