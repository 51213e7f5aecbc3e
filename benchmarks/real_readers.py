"""Check boe's exports with the target tools' readers: `python -m benchmarks.real_readers [FILE]`.

Rasa, Label Studio's SDK and doccano are installed once, in separate virtual environments in the user's cache.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path
from spacy.training.converters import conll_ner_to_docs
from uv import find_uv_bin

from boe_app.errors import BoeError
from boe_app.formats.dataset import Vocabulary
from boe_app.formats.export import write_utterances
from boe_app.formats.files import read_file
from boe_app.formats.registry import WRITE_FORMATS
from boe_app.text.spans import Span, Utterance

# Each tool, and the dependencies that its reader imports. Its full requirements are gigabytes, so they are skipped.
PACKAGES = {
    "rasa": (
        "rasa==3.6.21",
        "jsonpickle jsonschema numpy packaging<21 pluggy portalocker pykwalify requests ruamel.yaml<0.17.22 scipy"
        " setuptools<71 structlog",
    ),
    "label-studio": ("label-studio-sdk==2.1.6", "appdirs httpx jsf jsonschema lxml pydantic pyjwt requests xmljson"),
    "doccano": (
        "doccano==1.8.4",
        "celery chardet django<6 django-drf-filepond django-polymorphic pandas pydantic pyexcel seqeval",
    ),
}
RASA_READER = """
import json, sys
from rasa.shared.nlu.training_data.loading import load_data
data = load_data(sys.argv[1])
rows = [
    [row.get("text"), row.get_full_intent(), [
        [entity["start"], entity["end"], entity["entity"], entity["value"],
         entity.get("role"), entity.get("group")]
        for entity in row.get("entities") or []]]
    for row in data.training_examples]
print(json.dumps([rows, data.entity_synonyms, data.lookup_tables, data.regex_features]))
"""
LABEL_STUDIO_READER = """
import json, sys
from xml.sax.saxutils import quoteattr
from label_studio_sdk.label_interface import LabelInterface
tasks = json.load(open(sys.argv[1], encoding="utf-8"))
labels = "".join(f"<Label value={quoteattr(slot)}/>" for slot in sys.argv[2:])
config = f'<View><Labels name="label" toName="text">{labels}</Labels><Text name="text" value="$text"/></View>'
project = LabelInterface(config)
print(json.dumps([
    project.validate_task({"data": task["data"]}) and all(map(project.validate_annotation, task.get("annotations", [])))
    for task in tasks]))
"""
DOCCANO_READER = """
import importlib.util, json, os, sys, uuid
import django
from django.conf import settings
root = importlib.util.find_spec("backend").submodule_search_locations[0]
sys.path.insert(0, root)
apps = ["django.contrib.auth", "django.contrib.contenttypes", "roles", "projects", "examples", "label_types", "labels"]
directory = os.path.dirname(sys.argv[1])
settings.configure(
    INSTALLED_APPS=[*apps, "django_drf_filepond"], BASE_DIR=directory, DJANGO_DRF_FILEPOND_FILE_STORE_PATH=directory)
django.setup()
from data_import.pipeline.label import SpanLabel
from data_import.pipeline.parsers import JSONLParser
def get_span(text, label):
    span = SpanLabel.parse(uuid.uuid4(), label)
    # doccano's page slices JavaScript strings, which count UTF-16 code units.
    return [text.encode("utf-16-le")[2 * span.start_offset : 2 * span.end_offset].decode("utf-16-le"), span.label]
rows = JSONLParser("utf-8").parse(sys.argv[1])
print(json.dumps([[row["text"], [get_span(row["text"], label) for label in row.get("label", [])]] for row in rows]))
"""

EDGE_CASE_ROWS = [
    Utterance("🍕🍕 for  two", (Span(8, 11, "people", "2"),), intent="yes"),
    Utterance("flight BA249", (Span(7, 9, "airline"), Span(9, 12, "flight: number")), intent="007"),
    Utterance("to Zoe\u0308's", (Span(3, 7, "place", "{home}", role="to", group="1"),), intent="a: b"),
    Utterance("[um] see [this](that) in Oslo", (Span(25, 29, "place"),)),
    Utterance("two\nlines to Bergen", (Span(13, 19, "place"),), intent="travel"),
    Utterance(r"C:\users ${HOME} #1", (), intent="no"),
    Utterance("not labelled yet"),
]
EDGE_CASE_VOCABULARY = Vocabulary({"place": ["Oslo", "007"]}, {"airline": [r"[A-Z]{2}\b"]}, {"New York": ["NYC"]})


def run_command(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        raise RuntimeError((result.stdout + result.stderr)[-2000:])
    return result.stdout


def run_tool_script(tool: str, script: str, *arguments: str | Path) -> Any:
    """Run `script` in the virtual environment of `tool`, and return its last line of output, parsed as JSON."""
    directory = user_cache_path("boe") / "real-readers" / f"{tool}-{sys.implementation.cache_tag}"
    python = directory / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    install_marker = directory / "installed"
    if not install_marker.exists():
        uv = find_uv_bin()
        package, dependencies = PACKAGES[tool]
        run_command(uv, "venv", "--clear", "--python", sys.executable, directory)
        run_command(uv, "pip", "install", "--python", python, *dependencies.split())
        run_command(uv, "pip", "install", "--python", python, "--no-deps", package)
        install_marker.touch()
    return json.loads(run_command(python, "-c", script, *arguments).splitlines()[-1])


def check_rasa(path: Path) -> str:
    """Check that Rasa and boe read the same content from the export."""
    examples, synonyms, lookups, regexes = run_tool_script("rasa", RASA_READER, path)
    dataset = read_file(path)

    def to_entity(row: Utterance, span: Span) -> list[object]:
        return [*span.key, span.value or row.text[span.start : span.end], span.role, span.group]

    expected_examples = [
        [row.text, row.intent, [to_entity(row, span) for span in row.spans or ()]] for row in dataset.get_valid_rows()
    ]
    vocabulary = dataset.vocabulary
    expected_regexes = {(name, pattern) for name, patterns in vocabulary.patterns.items() for pattern in patterns}
    comparisons = {
        "examples": set(map(json.dumps, examples)) == set(map(json.dumps, expected_examples)),
        "synonyms": all(synonym in synonyms for group in vocabulary.synonyms.values() for synonym in group),
        "lookups": {lookup["name"]: lookup["elements"] for lookup in lookups} == vocabulary.word_lists,
        "regexes": {(regex["name"], regex["pattern"]) for regex in regexes} == expected_regexes,
    }
    if mismatches := [name for name, is_equal in comparisons.items() if not is_equal]:
        raise RuntimeError(f"Rasa and boe read different {' and '.join(mismatches)}")
    return f"{len(examples):,} examples, the same as boe reads"


def check_label_studio(path: Path) -> str:
    slots = {span.label for row in read_file(path).get_valid_rows() for span in row.spans or ()}
    results = run_tool_script("label-studio", LABEL_STUDIO_READER, path, *slots)
    if not all(results):
        raise RuntimeError(f"{results.count(False)} of {len(results)} tasks are invalid")
    return f"{len(results):,} valid tasks"


def check_spacy(path: Path) -> str:
    config_path = path.with_name("config.cfg")
    run_command(sys.executable, "-m", "spacy", "init", "config", "--force", "--pipeline", "ner", config_path)
    path_options = ("--paths.train", path, "--paths.dev", path)
    command = (sys.executable, "-m", "spacy", "debug", "data", "--no-format", config_path, *path_options)
    # The exit code is 1 for any small dataset, so only the output is checked.
    output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    expected_lines = ("Corpus is loadable", "No entities consisting of or starting/ending with whitespace")
    if not all(line in output for line in expected_lines) or not (match := re.search(r"\d+ training docs", output)):
        raise RuntimeError(output)
    return f"{match[0]} load, and no entity is invalid"


def check_doccano(path: Path) -> str:
    return compare_span_texts(run_tool_script("doccano", DOCCANO_READER, path), path)


def check_conll(path: Path) -> str:
    """CoNLL has no reader of its own, so spaCy's converter stands in."""
    docs = conll_ner_to_docs(path.read_text("utf-8"), n_sents=1, no_print=True)
    rows = [[doc.text.strip(), [[entity.text, entity.label_] for entity in doc.ents]] for doc in docs]
    return compare_span_texts(rows, path)


def compare_span_texts(actual_rows: list[Any], path: Path) -> str:
    expected_rows = [
        [row.text, [[row.text[span.start : span.end], span.label] for span in row.spans or ()]]
        for row in read_file(path).get_valid_rows()
    ]
    if actual_rows != expected_rows:
        raise RuntimeError(f"boe reads other rows than {[row for row in actual_rows if row not in expected_rows][:3]}")
    return f"{len(actual_rows):,} rows, the same as boe reads"


CHECKS = {
    "rasa": check_rasa,
    "label-studio": check_label_studio,
    "spacy": check_spacy,
    "doccano": check_doccano,
    "conll": check_conll,
}


def load_export_content(path: Path | None) -> tuple[list[Utterance], Vocabulary]:
    """Return the built-in edge cases, extended with the rows and vocabulary of the file at `path`."""
    if path is None:
        return EDGE_CASE_ROWS, EDGE_CASE_VOCABULARY
    dataset = read_file(path)
    vocabulary = Vocabulary(
        EDGE_CASE_VOCABULARY.word_lists | dataset.vocabulary.word_lists,
        EDGE_CASE_VOCABULARY.patterns | dataset.vocabulary.patterns,
        EDGE_CASE_VOCABULARY.synonyms | dataset.vocabulary.synonyms,
    )
    return [*EDGE_CASE_ROWS, *dataset.get_valid_rows()], vocabulary


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="a file to export together with the built-in edge cases")
    parser.add_argument("--formats", nargs="+", choices=CHECKS, default=list(CHECKS), help="check only these formats")
    arguments = parser.parse_args()
    try:
        rows, vocabulary = load_export_content(arguments.file)
    except BoeError as error:
        parser.error(str(error))
    has_failure = False
    for format in arguments.formats:
        with tempfile.TemporaryDirectory() as directory:
            path = Path(directory, f"export{WRITE_FORMATS[format]}")
            with path.open("wb") as file:
                write_utterances(format, rows, file, vocabulary)
            try:
                print(f"{format}: {CHECKS[format](path)}", flush=True)
            except RuntimeError as error:
                print(f"{format}: FAILED\n{error}", flush=True)
                has_failure = True
    sys.exit(has_failure)


if __name__ == "__main__":
    main()
