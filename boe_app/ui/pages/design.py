"""Design: a domain's slots, utterances and settings."""

import streamlit as st

from boe_app.ui import widgets
from boe_app.ui.design import playground, settings, slot_search, slots, utterances
from boe_app.workspace import Domain, Filter

_SAMPLE_SIZE = 100


def render_page(domain: Domain) -> None:
    counts = domain.counts()
    with st.container(horizontal=True, vertical_alignment="center"):
        if counts.waiting and (domain.slots() or domain.has_only_intents()):
            widgets.render_page_link("Annotate", "Start annotating", primary=True)
        elif counts.train:
            widgets.render_page_link("Train", "Train a model", primary=True)
        if domain.review.count_open_cases():
            widgets.render_page_link("Review", "Settle disagreements")
        if counts.total:
            st.caption(f"{counts.train:,} training labels · {counts.test:,} test labels · {counts.waiting:,} waiting")

    def add_slots(names: list[str]) -> None:
        existing_names = {slot.name for slot in domain.slots()}
        slots.add_slots(domain, (name for name in names if name not in existing_names))

    renderers = {
        "Slots": lambda: slots.render_tab(domain),
        "Utterances": lambda: utterances.render_tab(domain),
        "Universal schema": lambda: slot_search.render_schema_tab(domain.language, add_slots),
        "Recommendations": lambda: slot_search.render_recommendations_tab(
            domain.language, add_slots, domain.review.find(Filter(), _SAMPLE_SIZE)
        ),
        "Playground": lambda: playground.render_tab(domain),
        "Settings": lambda: settings.render_tab(domain),
    }
    widgets.render_tabs(f"design_{domain.id}", renderers, "Slots" if counts.total else "Utterances")
