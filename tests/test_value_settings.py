"""A domain's region, its slots' synonyms and tenses, and what an import contributes to them."""

import io
import json
from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from boe_app import BoeError, Slot
from boe_app.cli.main import app as cli_app
from boe_app.schema.definition import Definition
from boe_app.schema.synonyms import add_synonyms, format_synonyms, parse_synonyms
from tests.support import import_markup, parse_markup

NOW = datetime(2025, 3, 12, 15, 30)
RASA_FILE = """
nlu:
- intent: order
  examples: |
    - a [large](size:L) latte
    - the [large]{"entity": "room", "value": "hall"} room
    - [that](size:S) one
    - no, [that](size:M)
    - for [tomorrow](day:2020-01-01)
"""


def get_values(domain, markup):
    ((_, spans),) = domain.resolve_values([parse_markup(markup)], NOW)
    return [span.value if span.resolved else None for span in spans]


def write_snips_file(path, language, entities=None):
    chunks = [{"text": "nach "}, {"text": "Köln", "entity": "place", "slot_name": "city"}]
    intents = {"go": {"utterances": [{"data": chunks}]}}
    path.write_text(json.dumps({"language": language, "intents": intents, "entities": entities or {}}))
    return path


def test_region_comes_from_the_language_tag_and_can_be_changed(workspace):
    domain = workspace.create_domain("d", ["date", "amount_of_money"], "en_gb")
    markup = "[03/04/2025](date) [$5](amount_of_money)"
    assert (domain.language, domain.options().region) == ("en", "GB")
    assert get_values(domain, markup) == ["2025-04-03", {"amount": 5, "currency": None}]
    domain.set_options(region="us")
    assert get_values(domain, markup) == ["2025-03-04", {"amount": 5, "currency": "USD"}]
    with pytest.raises(BoeError, match="'Britain' is not a region code"):
        domain.set_options(region="Britain")


def test_slot_synonyms_precede_the_domains_and_survive_yaml(workspace):
    slots = [Slot("airport", synonyms={"OPO": ["Porto"]}), "city", Slot("born", "date", tense="past")]
    domain = workspace.create_domain("d", slots)
    domain.set_options(synonyms={"Oporto": ["porto"], "Lisboa": ["Lisbon"]})
    definition = Definition.from_yaml(domain.design.definition().to_yaml().encode(), "d.yaml")
    copy = workspace.define_domain(replace(definition, name="copy"))
    markup = "[PORTO](airport) [Porto](city) [Lisbon](airport) [Faro](city) [1 May](born)"
    assert get_values(copy, markup) == ["OPO", "Oporto", "Lisboa", None, "2024-05-01"]


@pytest.mark.parametrize("fields", [{"synonyms": ["a"]}, {"synonyms": {"a": [" "]}}, {"tense": "now"}])
def test_invalid_slot_is_rejected(workspace, fields):
    with pytest.raises(BoeError):
        workspace.create_domain("d", [Slot("a", **fields)])


def test_merged_slot_keeps_its_synonyms(workspace):
    domain = workspace.create_domain("d", [Slot("a", synonyms={"x": ["1"]}), Slot("b", synonyms={"x": ["2", "3"]})])
    domain.design.merge("b", "a")
    (merged,) = domain.slots()
    assert merged.synonyms == {"x": ["1", "2", "3"]}
    domain.design.redefine(replace(merged, synonyms={"x": ["1", "2", "4"]}))
    domain.design.restore("b")
    assert [slot.synonyms for slot in domain.slots()] == [{"x": ["1", "4"]}, {"x": ["2"]}]


def test_slot_synonyms_extend_its_word_list():
    (slot,) = add_synonyms([Slot("a", words=("tea",), synonyms={"coffee": ["flat white"]})], {})
    assert (slot.words, slot.synonyms) == (("tea", "coffee", "flat white"), {})


phrases = st.text('ab ,="\\\n\u2028é', min_size=1, max_size=5)


@given(st.dictionaries(phrases, st.lists(phrases, unique=True, max_size=3), max_size=3))
def test_synonyms_round_trip_through_text(synonyms):
    assert parse_synonyms(format_synonyms(synonyms).splitlines()) == synonyms


@pytest.mark.parametrize("line", ["NYC", "= NYC", "a, b = c", "a = b = c", 'a = "b'])
def test_malformed_synonym_line_is_rejected(line):
    with pytest.raises(BoeError, match="synonyms"):
        parse_synonyms([line])


def test_inline_synonyms_belong_to_their_slot_unless_they_are_test_rows(workspace, tmp_path):
    path = tmp_path / "nlu.yml"
    path.write_text(RASA_FILE)
    workspace.import_file("test", path, test=True)
    assert not any(slot.synonyms for slot in workspace.domain("test").slots())
    workspace.import_file("d", path)
    domain = workspace.domain("d")
    assert get_values(domain, "[Large](size) [large](room) [that](size) [tomorrow](day)") == ["L", "hall", None, None]
    domain.export(file := io.BytesIO(), "rasa")
    assert b"- synonym: hall" in file.getvalue()


def test_list_entity_synonyms_belong_to_its_slot(workspace, tmp_path):
    entities = {
        name: {"data": [{"value": value, "synonyms": [synonym]}]}
        for name, value, synonym in (("place", "Cologne", "Köln"), ("unused", "Munich", "München"))
    }
    workspace.import_file("d", write_snips_file(tmp_path / "a.json", "en", entities))
    domain = workspace.domain("d")
    assert (domain.slots()[0].synonyms, domain.options().synonyms) == ({"Cologne": ["Köln"]}, {"Munich": ["München"]})


def test_import_gives_a_new_domain_its_files_language(workspace, tmp_path):
    luis_path = tmp_path / "luis.json"
    row = {"text": "salut", "intent": "greet", "entities": []}
    luis_path.write_text(json.dumps({"luis_schema_version": "7.0.0", "culture": "fr-ca", "utterances": [row]}))
    workspace.import_file("d", luis_path)
    report = workspace.import_file("d", write_snips_file(tmp_path / "a.json", "de"))
    assert (workspace.domain("d").language, workspace.domain("d").options().region) == ("fr", "CA")
    assert "The file's language is 'de', but the domain's is 'fr'." in report.remarks
    workspace.import_file("unknown", write_snips_file(tmp_path / "b.json", "zzz"))
    assert workspace.domain("unknown").language == "en"


def test_commands_set_and_print_values(workspace, tmp_path):
    def run_command(*arguments):
        return CliRunner().invoke(cli_app, arguments, catch_exceptions=False).stdout

    workspace.create_domain("d", ["date", "city"])
    import_markup(workspace, "to [Rom](city) on [03/04](date)", "to [Bern](city) on [05/06](date)")
    run_command("train", "d", "--model", "crf")
    run_command("domain", "set", "d", "--region", "GB")
    run_command("slot", "describe", "d", "date", "--tense", "past")
    run_command("slot", "describe", "d", "city", "--synonym", "Rome = Rom, Roma")
    (tmp_path / "in.txt").write_text("to Rom on 03/04\nto Bern on 05/06\n")
    lines = run_command("tag", "d", str(tmp_path / "in.txt"), "--now", "2025-03-12").splitlines()
    values = [(span["value"], span["resolved"]) for line in lines for span in json.loads(line)["spans"]]
    assert values == [("Rome", True), ("2024-04-03", True), ("Bern", False), ("2024-06-05", True)]
    (tagged,) = workspace.domain("d").models.get_predictor().tag(["to Rom on 03/04"], now=NOW)
    assert [(span.value, span.resolved) for span in tagged.spans] == values[:2]
