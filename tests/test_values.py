import json
import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boe_app import BoeError
from boe_app.values import KINDS, parse_value

NOW = datetime(2025, 3, 12, 15, 30)  # A Wednesday.


def make_money(amount, currency):
    return {"amount": amount, "currency": currency}


def make_range(start, end, grain="day"):
    return {"from": start, "to": end, "grain": grain}


EXPECTED_VALUES = {
    ("date", "en"): {
        "today": "2025-03-12",
        "tonight": "2025-03-12",
        "Tomorrow.": "2025-03-13",
        "tomorrow morning": "2025-03-13",
        "the day after tomorrow": "2025-03-14",
        "yesterday": "2025-03-11",
        "Friday": "2025-03-14",
        "on Mon": "2025-03-17",
        "Wednesday": "2025-03-19",
        "this Friday": "2025-03-14",
        "next Monday": "2025-03-17",
        "last Friday": "2025-03-07",
        "5 March": "2026-03-05",
        "March 12th": "2025-03-12",
        "the twenty-first of May": "2025-05-21",
        "May second": "2025-05-02",
        "Friday, March 14": "2025-03-14",
        "Dec 3, 2024": "2024-12-03",
        "Feb 29": "2028-02-29",
        "the 5th": "2025-04-05",
        "2025-04-03": "2025-04-03",
        "25/12": "2025-12-25",
        "12/25/2026": "2026-12-25",
        "in three days": "2025-03-15",
        "in a week": "2025-03-19",
        "2 weeks ago": "2025-02-26",
        "next week": make_range("2025-03-17", "2025-03-23", "week"),
        "the week after next": make_range("2025-03-24", "2025-03-30", "week"),
        "the weekend": make_range("2025-03-15", "2025-03-16"),
        "last month": make_range("2025-02-01", "2025-02-28", "month"),
        "in March": make_range("2025-03-01", "2025-03-31", "month"),
        "February": make_range("2026-02-01", "2026-02-28", "month"),
        "May 2027": make_range("2027-05-01", "2027-05-31", "month"),
        "last December": make_range("2024-12-01", "2024-12-31", "month"),
        "03/2027": make_range("2027-03-01", "2027-03-31", "month"),
        "Q4 last year": make_range("2024-10-01", "2024-12-31", "quarter"),
        "the second half of 2026": make_range("2026-07-01", "2026-12-31", "quarter"),
        "the 1980s": make_range("1980-01-01", "1989-12-31", "year"),
        "week 40": make_range("2025-09-29", "2025-10-05", "week"),
        "the first weekend in June": make_range("2025-06-07", "2025-06-08"),
        "the week of April 9th": make_range("2025-04-07", "2025-04-13", "week"),
        "the next 10 days": make_range("2025-03-13", "2025-03-22"),
        "the past seven days": make_range("2025-03-05", "2025-03-11"),
        "the rest of the month": make_range("2025-03-12", "2025-03-31"),
        "since Monday": make_range("2025-03-10", "2025-03-12"),
        "two weeks starting Monday": make_range("2025-03-17", "2025-03-30"),
        "March 1-5, 2027": make_range("2027-03-01", "2027-03-05"),
        "end of May": make_range("2025-05-16", "2025-05-31"),
        "mid-June": make_range("2025-06-11", "2025-06-20"),
        "early next year": make_range("2026-01-01", "2026-06-30", "month"),
        "later this week": make_range("2025-03-12", "2025-03-16"),
        "earlier this month": make_range("2025-03-01", "2025-03-12"),
        "the first 10 days of July": make_range("2025-07-01", "2025-07-10"),
        "H1 2026": make_range("2026-01-01", "2026-06-30", "quarter"),
        "for 4 days from Monday": make_range("2025-03-17", "2025-03-20"),
        "week commencing 7 April": make_range("2025-04-07", "2025-04-13"),
        "May '98": make_range("1998-05-01", "1998-05-31", "month"),
        "last Christmas": "2024-12-25",
        "the first Monday of next month": "2025-04-07",
        "from 4 to 9 next month": make_range("2025-04-04", "2025-04-09"),
        "the last quarter of the year": make_range("2025-10-01", "2025-12-31", "quarter"),
        "20250403": "2025-04-03",
        "the last day of April": "2025-04-30",
        "twenty nineteen": make_range("2019-01-01", "2019-12-31", "year"),
        "5-7 May": make_range("2025-05-05", "2025-05-07"),
        "June 3–15": make_range("2025-06-03", "2025-06-15"),
        "10 to 15 March": make_range("2025-03-10", "2025-03-15"),
        "from the 28th to 2 June": make_range("2025-05-28", "2025-06-02"),
        "Dec 28 - Jan 3": make_range("2025-12-28", "2026-01-03"),
        "28 Dec to 3 Jan 2030": make_range("2029-12-28", "2030-01-03"),
        "Tuesday to Friday": make_range("2025-03-18", "2025-03-21"),
        "Friday to Friday": make_range("2025-03-14", "2025-03-21"),
        "from Friday to March 30": make_range("2025-03-14", "2025-03-30"),
        "Tuesday June 3rd to Thursday the 5th": make_range("2025-06-03", "2025-06-05"),
        "between July and September": make_range("2025-07-01", "2025-09-30", "month"),
        "Friday next week": "2025-03-21",
        "Monday of this week": "2025-03-10",
        "a week from Friday": "2025-03-21",
        "the day before Christmas": "2025-12-24",
        "June 5 next year": "2026-06-05",
        "February twenty-second": "2026-02-22",
        "in a month": "2025-04-12",
        "the 3rd of next month": "2025-04-03",
        "the last Friday in May": "2025-05-30",
        "Monday 10 March": "2025-03-10",
        "25/12/85": "1985-12-25",
        "March third nineteen ninety one": "1991-03-03",
        "Easter": "2025-04-20",
        "New Year's Eve": "2025-12-31",
        "tomorrow evening at 7:30": "2025-03-13T19:30:00",
    },
    ("date", "de"): {
        "übermorgen": "2025-03-14",
        "am Freitag": "2025-03-14",
        "3.4.2025": "2025-04-03",
        "nächste Woche": make_range("2025-03-17", "2025-03-23", "week"),
        "vom 3. bis 5. Juni": make_range("2025-06-03", "2025-06-05"),
        "3.-5.6.": make_range("2025-06-03", "2025-06-05"),
        "KW 14": make_range("2025-03-31", "2025-04-06", "week"),
        "am 3.4.": "2025-04-03",
        "am ersten Mai": "2025-05-01",
        "vor drei Tagen": "2025-03-09",
        "Freitag nächster Woche": "2025-03-21",
        "morgen früh": "2025-03-13",
    },
    ("date", "fr-FR"): {"demain": "2025-03-13", "le 1er mai": "2025-05-01"},
    ("date", "es"): {
        "5 de abril": "2025-04-05",
        "del 3 al 5 de junio": make_range("2025-06-03", "2025-06-05"),
        "el mes que viene": make_range("2025-04-01", "2025-04-30", "month"),
        "este fin de semana": make_range("2025-03-15", "2025-03-16"),
        "pasado mañana": "2025-03-14",
        "el viernes pasado": "2025-03-07",
        "hace dos días": "2025-03-10",
    },
    ("date", "zh"): {"明天": "2025-03-13", "4月5日": "2025-04-05", "2025年4月5日": "2025-04-05"},
    ("date", "en-US"): {
        "03/04": "2026-03-04",
        "Mother's Day": "2025-05-11",
        "Thanksgiving": "2025-11-27",
        "Memorial Day 2026": "2026-05-25",
    },
    ("date", "en-GB"): {"03/04/2025": "2025-04-03", "Boxing Day": "2025-12-26"},
    ("date", "en-BR"): {"03/04": "2025-04-03"},
    ("date", "fr"): {
        "la semaine prochaine": make_range("2025-03-17", "2025-03-23", "week"),
        "du 3 au 5 juin": make_range("2025-06-03", "2025-06-05"),
        "les 3 derniers jours": make_range("2025-03-09", "2025-03-11"),
        "lundi prochain": "2025-03-17",
        "03/04": "2025-04-03",
        "3 sept. 2026": "2026-09-03",
        "le 5 du mois prochain": "2025-04-05",
        "le sept mai": "2025-05-07",
        "il y a un an": "2024-03-12",
    },
    ("date", "it"): {"domani": "2025-03-13", "il 5 aprile": "2025-04-05", "03/04/2025": "2025-04-03"},
    ("time", "en"): {
        "7pm": "19:00",
        "at 7.30 p.m.": "19:30",
        "seven thirty am": "07:30",
        "seven oh five pm": "19:05",
        "12 am": "00:00",
        "19:45": "19:45",
        "07:15": "07:15",
        "noon": "12:00",
        "midnight": "00:00",
        "half past six in the evening": "18:30",
        "quarter to 8 am": "07:45",
        "ten past nine pm": "21:10",
        "8 o’clock tonight": "2025-03-12T20:00:00",
        "2 at night": "02:00",
        "in 20 minutes": "2025-03-12T15:50:00",
        "in half an hour": "2025-03-12T16:00:00",
        "two hours from now": "2025-03-12T17:30:00",
        "tomorrow evening at 7:30": "2025-03-13T19:30:00",
        "9am on Friday": "2025-03-14T09:00:00",
        "May 5 at noon": "2025-05-05T12:00:00",
        "tonight at 1": "2025-03-13T01:00:00",
        "2025-04-03T18:00": "2025-04-03T18:00:00",
        "quarter past three pm": "15:15",
        "5 minutes past 3 pm": "15:05",
        "from 3pm for 90 minutes": make_range("15:00", "16:30", "minute"),
        "end of day Friday": "2025-03-14T23:59:59",
        "late morning": make_range("10:00", "12:00", "hour"),
        "730pm": "19:30",
        "ten to eight in the morning": "07:50",
        "half six in the evening": "18:30",
        "45 minutes ago": "2025-03-12T14:45:00",
        "5-7pm": make_range("17:00", "19:00", "hour"),
        "between 9 and 11:30 in the morning": make_range("09:00", "11:30", "minute"),
        "from 9 to 5": make_range("09:00", "17:00", "hour"),
        "Friday from 10pm to 2am": make_range("2025-03-14T22:00:00", "2025-03-15T02:00:00", "hour"),
        "Friday 6pm to Sunday 9am": make_range("2025-03-14T18:00:00", "2025-03-16T09:00:00", "hour"),
        "tomorrow morning": make_range("2025-03-13T08:00:00", "2025-03-13T12:00:00", "hour"),
        "in the next hour": make_range("2025-03-12T15:30:00", "2025-03-12T16:30:00", "minute"),
    },
    ("time", "fr"): {
        "19h30": "19:30",
        "midi": "12:00",
        "20 heures": "20:00",
        "dans 5 minutes": "2025-03-12T15:35:00",
        "demain à 19h": "2025-03-13T19:00:00",
        "huit heures moins le quart du soir": "19:45",
        "midi et demi": "12:30",
        "dans une demi-heure": "2025-03-12T16:00:00",
        "de 14h à 16h30": make_range("14:00", "16:30", "minute"),
        "entre 14 et 16 heures": make_range("14:00", "16:00", "hour"),
    },
    ("time", "de"): {
        "19 Uhr": "19:00",
        "morgen Abend um halb acht": "2025-03-13T19:30:00",
        "Freitagmorgen um 9": "2025-03-14T09:00:00",
        "Viertel nach drei nachmittags": "15:15",
        "achtzehn Uhr dreißig": "18:30",
        "19.30 Uhr": "19:30",
        "11 Uhr": "11:00",
        "in einer halben Stunde": "2025-03-12T16:00:00",
        "von 14 bis 16 Uhr": make_range("14:00", "16:00", "hour"),
    },
    ("time", "es"): {
        "mañana a las ocho y media de la mañana": "2025-03-13T08:30:00",
        "las cinco menos cuarto de la tarde": "16:45",
        "la una de la tarde": "13:00",
        "de 5 a 7 de la tarde": make_range("17:00", "19:00", "hour"),
    },
    ("duration", "en"): {
        "20 minutes": "PT20M",
        "for two hours": "PT2H",
        "an hour and a half": "PT1H30M",
        "two and a half hours": "PT2H30M",
        "half an hour": "PT30M",
        "1 hour and 15 mins": "PT1H15M",
        "one second": "PT1S",
        "twenty second": "PT20S",
        "ten-minute": "PT10M",
        "3 nights": "P3D",
        "2 weeks": "P2W",
        "1 week 2 days": "P9D",
        "six months": "P6M",
        "1h30": "PT1H30M",
        "three quarters of an hour": "PT45M",
        "a fortnight": "P2W",
    },
    ("duration", "de"): {
        "1,5 Stunden": "PT1H30M",
        "zwei Tage": "P2D",
        "zweieinhalb Stunden": "PT2H30M",
        "eine Viertelstunde": "PT15M",
    },
    ("duration", "fr"): {"une heure et demie": "PT1H30M", "un quart d'heure": "PT15M", "trente secondes": "PT30S"},
    ("duration", "es"): {"media hora": "PT30M", "un cuarto de hora": "PT15M", "tres noches": "P3D"},
    ("number", "en"): {
        "4": 4,
        "zero": 0,
        "Twenty-one": 21,
        "a hundred and five": 105,
        "two dozen": 24,
        "1,200": 1200,
        "2.50": 2.5,
        "1.5 million": 1_500_000,
        "minus three": -3,
        "three point five": 3.5,
        "two and a half": 2.5,
        "４": 4,
        "1½": 1.5,
        "half a dozen": 6,
        "a million and a half": 1_500_000,
        "six and three quarters": 6.75,
        "one eighth": 0.125,
        "1,00,000": 100_000,
        "four seven one nine": 4719,
    },
    ("number", "de"): {
        "1.200": 1200,
        "1,5": 1.5,
        "einundzwanzig": 21,
        "1.5": 1.5,
        "anderthalb": 1.5,
        "3 Mio.": 3_000_000,
        "drei Viertel": 0.75,
    },
    ("number", "fr"): {"quatre-vingt-dix": 90, "1 200": 1200},
    ("number", "xx"): {"12": 12},
    ("number", "de-CH"): {"1'200.50": 1200.5, "1,5": 1.5},
    ("number", "es"): {"1,200": 1.2},
    ("number", "es-MX"): {"1,200": 1200},
    ("money", "en"): {
        "€20": make_money(20, "EUR"),
        "twenty euros": make_money(20, "EUR"),
        "£1,200.50": make_money(1200.5, "GBP"),
        "ten pounds": make_money(10, "GBP"),
        "USD 5k": make_money(5000, "USD"),
        "5 Canadian dollars": make_money(5, "CAD"),
        "500 yen": make_money(500, "JPY"),
        "$10": make_money(10, None),
        "a dollar": make_money(1, None),
        "50 pesos": make_money(50, None),
        "5 lira": make_money(5, None),
        "250": make_money(250, None),
        "10 dollars 50": make_money(10.5, None),
        "two pounds and five pence": make_money(2.05, "GBP"),
        "€1.5m": make_money(1_500_000, "EUR"),
        "90 French francs": make_money(90, "FRF"),
        "-£5": make_money(-5, "GBP"),
        "NZ$ 40": make_money(40, "NZD"),
    },
    ("money", "de"): {"1.234,56 €": make_money(1234.56, "EUR")},
    ("money", "fr"): {
        "vingt euros": make_money(20, "EUR"),
        "5 francs": make_money(5, None),
        "1.200 euros": make_money(1200, "EUR"),
        "2€50": make_money(2.5, "EUR"),
    },
    ("money", "en-CA"): {"$10": make_money(10, "CAD"), "5 bucks": make_money(5, "CAD"), "US$3": make_money(3, "USD")},
    ("money", "en-GB"): {"$10": make_money(10, None), "250": make_money(250, "GBP")},
    ("money", "de-CH"): {"20 Franken": make_money(20, "CHF"), "CHF 12.-": make_money(12, "CHF")},
    ("money", "es-MX"): {"1,500 pesos": make_money(1500, "MXN")},
    ("digits", "en"): {
        "oh double two": "022",
        "four seven one nine": "4719",
        "zero zero seven": "007",
        "five five five twenty one hundred": "5552100",
        "triple nine": "999",
        "+44 (0)20 7946-0958": "+442079460958",
    },
    ("digits", "de"): {"null eins sieben zwo": "0172"},
    ("digits", "fr"): {"zéro six douze trente-quatre": "061234"},
}
AMBIGUOUS_TEXTS = {
    ("date", "en"): "03/04|03/04/2025|7|next Friday|next weekend|last Monday|31 February|Monday, March 14|3-15"
    "|Friday or Saturday|Friday and Sunday|after Friday|7pm|soon|now|2 days before|Friday after next|a week on Friday"
    "|in 20 minutes|last night of May|two 3|June 5 to June 3|2026 to 2024|tomorrow to yesterday|Thanksgiving"
    "|the next day|Thursday, March 14|tomorrow at 7|10pm to 2am|in 9999 years|every Monday|not today",
    ("date", "fr"): "vendredi prochain|après le 5 mai|le lendemain",
    ("date", "de"): "am Morgen|bis Freitag|vor Freitag",
    ("date", "it"): "la prossima settimana",
    ("date", "xx"): "tomorrow",
    ("time", "en"): "7|7:30|12:30|half past six|seven o'clock|25:00|13 am|7:75 pm|five to seven pm|6 to 8|tomorrow"
    "|20 minutes|7pm EST|before 7pm|12 in the morning|Friday at midnight|Friday 15|7pm to 5pm|7 and 8 pm|5 or 6 pm",
    ("time", "fr"): "7h30|7 heures|avant 18h",
    ("time", "de"): "halb acht|20 Stunden|nach 18 Uhr",
    ("duration", "en"): "a while|a few minutes|20|2-3 hours|1:30|in 20 minutes|2 days ago|1.5 months|-5 min|1,500 hours"
    "|5 minutes 5 minutes|tomorrow|hours",
    ("duration", "de"): "1.500 Stunden",
    ("number", "en"): "a couple|two three|nineteen eighty|1,5|1.2.3|007|3rd|2-3|10²|4 people|nan|1 200|oh|1/0"
    "|twenty fifth|two hundred three hundred|hundreds|millions|dozens|a few thousand|one or two|k|a second",
    ("money", "en"): "cheap|$|$10-20|50 cents|2 euros 5|under $10|5 all|1,5 €|50%|$5 or $6|millions of dollars",
    ("digits", "en"): "double|four or five|a|12 ext 5|",
    ("colour", "en"): "7",
}


@pytest.mark.parametrize(("kind", "language"), EXPECTED_VALUES)
def test_parse_value(kind, language):
    expected = EXPECTED_VALUES[kind, language]
    actual = {text: repr(parse_value(kind, text, language, NOW)) for text in expected}
    assert actual == {text: repr(value) for text, value in expected.items()}


@pytest.mark.parametrize(("kind", "language"), AMBIGUOUS_TEXTS)
def test_ambiguous_text_returns_none(kind, language):
    values = {text: parse_value(kind, text, language, NOW) for text in AMBIGUOUS_TEXTS[kind, language].split("|")}
    assert {text: value for text, value in values.items() if value is not None} == {}


def test_relative_time_across_dst_transition():
    now = datetime(2025, 3, 30, 1, 30, tzinfo=ZoneInfo("Europe/Berlin"))
    assert parse_value("time", "in an hour", "en", now) == "2025-03-30T03:30:00+02:00"


def test_parsing_english_loads_no_slow_module():
    script = (
        "import sys; from boe_app.values import parse_value; parse_value('date', 'Friday');"
        "print({'dateparser.conf', 'holidays.countries', 'torch', 'spacy'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_past_tense_selects_the_last_occurrence():
    texts = ["Wednesday", "the 20th", "March 12", "June"]
    expected = ["2025-03-05", "2025-02-20", "2025-03-12", make_range("2024-06-01", "2024-06-30", "month")]
    assert [parse_value("date", text, "en", NOW, tense="past") for text in texts] == expected
    with pytest.raises(BoeError, match="tense must be"):
        parse_value("date", "June", tense="present")


def test_mutating_result_does_not_affect_cache():
    parse_value("money", "€20", "en", NOW)["amount"] = 0
    assert parse_value("money", "€20", "en", NOW) == make_money(20, "EUR")


word_strategy = st.sampled_from(
    [word for expected in EXPECTED_VALUES.values() for text in expected for word in text.split()] + ["9" * 40]
)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.sampled_from(KINDS),
    st.text(max_size=12) | st.lists(word_strategy, max_size=4).map(" ".join),
    st.sampled_from(["en", "en-US", "de", "fr", "es", "zh", "pt_BR", "", "no such"]),
)
def test_arbitrary_text_returns_json_value_or_none(kind, text, language):
    value = parse_value(kind, text, language, NOW)
    assert json.loads(json.dumps(value, allow_nan=False)) == value
