"""Values that depend on the sentence, the slot and the other spans."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boe_app import Slot
from boe_app.values import ValueResolver
from tests.support import parse_markup

NOW = datetime(2025, 3, 12, 15, 30)  # A Wednesday.
SLOTS = [
    Slot("date"),
    Slot("time"),
    Slot("arrive", "start_date"),
    Slot("leave", "end_date"),
    Slot("born", tense="past"),
    Slot("due", tense="future"),
]
KINDS = {slot.name: "time" if slot.name == "time" else "date" for slot in SLOTS}


def resolve_markup(markup, language="en", now=NOW):
    row = parse_markup(markup)
    return ValueResolver(SLOTS, KINDS, {}, language).resolve_values(row.text, row.spans, now)


@pytest.mark.parametrize(
    ("language", "markup", "expected"),
    [
        ("en", "who called me on [Friday](date)?", "2025-03-07"),
        ("en", "My parcel arrived on [the 2nd](date)", "2025-03-02"),
        ("en", "On [Friday](date), I was charged twice", "2025-03-07"),
        ("en", "can you tell me how much I paid on [1 February](date)", "2025-02-01"),
        ("en", "I want to see my transactions from [1 February](date)", "2025-02-01"),
        ("en", "I was wondering if I could come on [Friday](date)", "2025-03-14"),
        ("en", "I lost my card and need another by [Friday](date)", "2025-03-14"),
        ("en", "It was great. A table on [Friday](date) please", "2025-03-14"),
        ("en", "I booked a table for [Friday](date)", "2025-03-14"),
        ("en", "I want it delivered on [Friday](date)", "2025-03-14"),
        ("en", "I've got a meeting on [Friday](date)", "2025-03-14"),
        ("en", "my flight on [Friday](date) was cancelled", None),
        ("en", "I bought tickets for [Friday](date)", None),
        ("en", "I bought tickets for [tomorrow](date)", "2025-03-13"),
        ("en", "it is [5 June](born)", "2024-06-05"),
        ("en", "it is [25/06/30](born)", "1930-06-25"),
        ("en", "it was on [Friday](due)", "2025-03-14"),
        ("de", "was habe ich am [Freitag](date) ausgegeben", "2025-03-07"),
        ("de", "haben Sie am [Freitag](date) geöffnet", "2025-03-14"),
        ("fr", "combien ai-je dépensé [vendredi](date)", "2025-03-07"),
        ("fr", "je voudrais un café [vendredi](date)", "2025-03-14"),
        ("es", "cuánto gasté el [viernes](date)", "2025-03-07"),
        ("es", "qué tiempo hará el [viernes](date)", "2025-03-14"),
    ],
)
def test_tense_comes_from_the_slot_or_the_sentence(language, markup, expected):
    assert resolve_markup(markup, language) == [expected]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("in on [30 July](arrive), out on [the 4th](leave)", ["2025-07-30", "2025-08-04"]),
        ("out on [the 4th](leave) after coming on [30 July](arrive)", ["2025-08-04", "2025-07-30"]),
        ("from [8](arrive) to [12 July](leave)", ["2025-07-08", "2025-07-12"]),
        ("between [Monday](date) and [Thursday](date)", ["2025-03-17", "2025-03-20"]),
        ("fly on [30 July](date), coming back on [the 4th](date)", ["2025-07-30", "2025-08-04"]),
        ("[July 9th](date) or [the 6th](date)", ["2025-07-09", "2025-07-06"]),
        ("[Monday](date) or [Thursday](date)", ["2025-03-17", "2025-03-13"]),
        ("move it from [Monday](date) to [Thursday](date)", ["2025-03-17", "2025-03-13"]),
        ("what did I spend from [Thursday](date) to [Monday](date)", ["2025-03-06", "2025-03-10"]),
        ("from [9 July](arrive) to [2 July](leave)", ["2025-07-09", None]),
        ("from [9 July 2025](arrive) to [tomorrow](leave)", ["2025-07-09", None]),
        ("from [next Friday](arrive) to [Sunday](leave)", [None, None]),
        ("[tomorrow evening](date) at [7:30](time)", ["2025-03-13", "19:30"]),
        ("at [7](time) on [Friday](date) morning", ["07:00", "2025-03-14"]),
        ("good morning at [7](time)", [None]),
        ("from [5](time) to [7pm](time)", ["17:00", "19:00"]),
        ("from [6](time) to [8](time) in the evening", ["18:00", "20:00"]),
        ("from [10pm](time) to [2](time)", ["22:00", "02:00"]),
        (
            "[Friday](date) [10pm to 2am](time)",
            ["2025-03-14", {"from": "2025-03-14T22:00:00", "to": "2025-03-15T02:00:00", "grain": "hour"}],
        ),
    ],
)
def test_spans_resolve_each_other(markup, expected):
    assert resolve_markup(markup) == expected


DATE_TEXTS = "3|the 31st|the 5th|Monday|Sunday|5 June|Feb 29|2 March 2024|tomorrow|yesterday|next week|May|Christmas"
date_texts = st.sampled_from(DATE_TEXTS.split("|"))


@given(date_texts, date_texts, st.sampled_from(["I was away", "book"]), st.datetimes(NOW, datetime(2029, 1, 1)))
def test_range_never_ends_before_it_starts(start_text, end_text, prefix, now):
    start, end = resolve_markup(f"{prefix} from [{start_text}](arrive) to [{end_text}](leave)", now=now)
    if start and end:
        assert (start if isinstance(start, str) else start["from"]) <= (end if isinstance(end, str) else end["to"])
    (period,) = resolve_markup(f"{prefix} [{start_text} to {end_text}](date)", now=now)
    assert not isinstance(period, dict) or period["from"] <= period["to"]
