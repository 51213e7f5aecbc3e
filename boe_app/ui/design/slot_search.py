"""Searching the universal schema by name, family, meaning or sample utterances."""

from collections.abc import Callable, Collection, Sequence

import streamlit as st

from boe_app.schema.slots import UniversalSlot
from boe_app.text.spans import Utterance
from boe_app.ui import state, widgets
from boe_app.ui.design.upload import Upload

type SelectionHandler = Callable[[list[str]], object]


def select_slots(label: str, key: str, language: str, excluded_names: Collection[str] = ()) -> list[str]:
    selected_names = st.multiselect(
        label,
        [slot.name for slot in state.get_workspace().catalogue(language).slots() if slot.name not in excluded_names],
        key=key,
        accept_new_options=True,
        select_all=False,
        placeholder="Type to find a universal slot, or to name one of your own",
        help="Every slot is tagged at once. Give one of your own a clear name, and a few examples under Edit.",
    )
    return [name.strip() for name in selected_names]


def render_schema_tab(language: str, on_select: SelectionHandler) -> None:
    catalogue = state.get_workspace().catalogue(language)
    query_column, family_column = st.columns([2, 1])
    query = query_column.text_input(
        "Search by name or meaning", placeholder="how many guests", icon=":material/search:"
    )
    family = family_column.selectbox(
        "Family", dict.fromkeys(slot.family for slot in catalogue.slots()), None, placeholder="All"
    )
    if query.strip():
        state.wait_for_encoder(language)
    slots = [slot for slot in catalogue.slots(query, by_meaning=True) if family in (None, slot.family)]
    if not slots:
        st.caption("No universal slot fits that. You can still add it as a slot of your own.")
        return
    rows = [
        {
            "Slot": slot.name,
            "Family": slot.family,
            "F1": slot.f1,
            "Meaning": slot.description,
            "Examples": ", ".join(slot.examples),
            "Learned from": ", ".join(slot.domains),
        }
        for slot in slots
    ]
    _render_slot_table(rows, slots, f"schema_{query}_{family}", on_select, F1="%.0f")


def render_recommendations_tab(
    language: str, on_select: SelectionHandler, domain_sample: Sequence[Utterance] = ()
) -> None:
    catalogue = state.get_workspace().catalogue(language)
    paste_column, upload_column = st.columns(2)
    pasted_text = paste_column.text_area(
        "Paste a few utterances, one a line", placeholder="A table for four at 7 tomorrow"
    )
    file = upload_column.file_uploader("Or upload some")
    utterances: Sequence[str | Utterance] = widgets.parse_lines(pasted_text)
    if file:
        upload = Upload("sample", file.file_id, file.name, file.getvalue(), spans=False, max_rows=catalogue.sample_size)
        if (dataset := upload.render_controls()) is None:
            return
        utterances = dataset.rows
    else:
        st.session_state.pop("sample", None)
    if not (utterances or domain_sample):
        st.caption("You get the slots that they seem to hold, with the words that each would tag.")
        return
    state.wait_for_encoder(language)
    recommendations = catalogue.recommend_slots(utterances or domain_sample)
    source_phrase = "these" if utterances else "a sample of the domain's"
    widgets.render_text(f"The experts cover {recommendations.covered_fraction:.0%} of {source_phrase} utterances.")
    rows = [
        {
            "Slot": recommendation.slot.name,
            "Utterances": 100 * recommendation.fraction,
            "It would tag": " · ".join(recommendation.values),
            "Meaning": recommendation.slot.description,
        }
        for recommendation in recommendations.slots
    ]
    if rows:
        _render_slot_table(
            rows,
            [recommendation.slot for recommendation in recommendations.slots],
            f"recommendations_{hash(repr(rows))}",
            on_select,
            Utterances="%.0f%%",
        )


def _render_slot_table(
    rows: Sequence[object], slots: Sequence[UniversalSlot], key: str, on_select: SelectionHandler, **formats: str
) -> None:
    table = st.dataframe(
        rows, key=key, on_select="rerun", column_config=widgets.build_column_config(**formats), placeholder="–"
    )
    names = [slots[index].name for index in table["selection"]["rows"] if index < len(slots)]
    st.button(
        "Take the ticked slots",
        key=f"select_{key}",
        disabled=not names,
        on_click=widgets.make_callback(lambda: on_select(names)),
    )
