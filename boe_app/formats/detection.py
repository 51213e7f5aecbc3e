"""Detect a file's format from its content. The extension only resolves ambiguous content."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from boe_app.errors import BoeError
from boe_app.formats import conll, delimited
from boe_app.formats.archive import ZIP_SIGNATURES
from boe_app.formats.dialogflow import AGENT_FILE
from boe_app.formats.dialogflow_cx import PACKAGE_FILE
from boe_app.formats.doccano import SPAN_FIELDS
from boe_app.formats.input_file import JSONL_EXTENSIONS, OBJECT_LINE, InputFile
from boe_app.formats.options import ReadOptions
from boe_app.formats.prodigy import ANSWERS
from boe_app.formats.spacy_json import is_pair
from boe_app.formats.token_records import collect_examples, find_sequence_fields
from boe_app.formats.validation import JsonObject
from boe_app.formats.wit import UTTERANCE_FILE

_ZLIB_SIGNATURES = (b"x\x9c", b"x\xda", b"x\x01")
_ERROR_BY_SIGNATURE = {
    b"\xd0\xcf\x11\xe0": "this is a legacy or password-protected Office file; save it as .xlsx or CSV",
    b"\x1f\x8b": "this file is compressed with gzip; decompress it first",
}
_ERROR_BY_LINE = {
    r"## *intent:": "this is Rasa's legacy Markdown; convert it to YAML with Rasa 2's 'rasa data convert nlu'",
    r"#FORMAT=WebAnno": "this is WebAnno TSV, which boe does not read; export the project as CoNLL 2002",
    r"1\t[^\t]+\t[^\t]+\t[A-Z_]+(\t[^\t]+){6}$": "this is CoNLL-U; write one token and its tag, such as B-city, a line",
}
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*(\{\s*["}]|\[\s*"|\]\s*\Z|"(?:[^"\\\n]|\\.)*+"\s*(,|\]\s*\Z)))')
_RASA_SECTION = re.compile(r"""["']?nlu["']?[ \t]*:[ \t]*(#|\[|&|\r|$)""", re.IGNORECASE)
_SNIPS_SECTION = re.compile(r"""type: *["']?(intent|entity)["']? *(#|$)|(utterances|values): *(#|$)""")
_LU_LINE = re.compile(r"> *!# *@|@ *(ml|list|prebuilt|regex|phraselist) +\S|\s*[-*+] .*\{@[^{}=]+=", re.IGNORECASE)
_SENTENCE_COLUMN = re.compile(r"(?:^|\t)(sent|utt)\w*[ _]?(#|id|idx)\t", re.IGNORECASE)
_FORMAT_BY_MEMBER = {PACKAGE_FILE: "dialogflow-cx", UTTERANCE_FILE: "wit", AGENT_FILE: "dialogflow"}
_FORMAT_BY_DOCUMENT_FIELD = {
    "rasa_nlu_data": "rasa-json",
    "assets": "azure-clu",
    "utterances": "luis",
    "nlu": "rasa",
    "trainingPhrases": "dialogflow-cx",
}
_FORMAT_BY_RECORD_FIELD = {
    "annot_utt": "massive",
    "annotation_id": "label-studio",
    "_input_hash": "prodigy",
    "entityLabels": "luis",
    "intentName": "luis",
    "trainingPhrases": "dialogflow-cx",
}
_FORMAT_BY_SPAN_FIELD = {
    "startPos": "luis",
    "category": "azure-clu",
    "body": "wit",
    "entity": "rasa-json",
    "labels": "label-studio",
}


def unwrap_single_member(input_file: InputFile) -> InputFile:
    """Some tools, such as doccano, export a zip with a single member."""
    if not input_file.signature.startswith(ZIP_SIGNATURES) or len(input_file.member_names) != 1:
        return input_file
    (name,) = input_file.member_names
    return input_file if any(path.fullmatch(name) for path in _FORMAT_BY_MEMBER) else input_file.open_member(name)


def detect_format(input_file: InputFile, options: ReadOptions) -> str:
    for signature, message in _ERROR_BY_SIGNATURE.items():
        if input_file.signature.startswith(signature):
            raise BoeError(message)
    if input_file.signature.startswith(ZIP_SIGNATURES):
        return _detect_zip_format(input_file)
    if input_file.signature.startswith(_ZLIB_SIGNATURES):
        return "spacy"
    if _JSON_START.match(input_file.head):
        return _detect_json_format(input_file)
    extension = input_file.extension
    head_lines = input_file.head.splitlines()
    if any(map(_RASA_SECTION.match, head_lines)):
        return "rasa"
    if any(map(_SNIPS_SECTION.match, head_lines)) and any(line.startswith("name:") for line in head_lines):
        return "snips"
    if extension in (".yml", ".yaml"):
        return "rasa"
    is_conll = conll.is_conll(input_file) and not (extension == ".csv" and delimited.is_table(input_file, None))
    for pattern, message in _ERROR_BY_LINE.items():
        if not is_conll and any(map(re.compile(pattern).match, head_lines)):
            raise BoeError(message)
    if extension == ".lu" or (any(map(_LU_LINE.match, head_lines)) and any(line[:1] == "#" for line in head_lines)):
        return "lu"
    if (is_conll or extension in conll.EXTENSIONS) and not _SENTENCE_COLUMN.search(head_lines[0] if head_lines else ""):
        return "conll"
    if extension in (".json", *JSONL_EXTENSIONS) or sum(bool(OBJECT_LINE.match(line)) for line in head_lines[:5]) > 2:
        return _detect_json_format(input_file)
    is_table = extension in delimited.EXTENSIONS or options.get("column") or is_conll
    return "csv" if is_table or delimited.is_table(input_file, options.get("header_row")) else "text"


def _detect_zip_format(input_file: InputFile) -> str:
    names = input_file.member_names
    if any(name.startswith("xl/") for name in names):
        return "xlsx"
    for path, format in _FORMAT_BY_MEMBER.items():
        if any(map(path.fullmatch, names)):
            return format
    if "content.xml" in names:
        raise BoeError("this is an OpenDocument file; save it as .xlsx or CSV")
    if names and all(name.endswith((".jsonl", ".json")) for name in names):
        # Each of doccano's files lists the same examples, each with its id.
        records = [record for name in names for record in islice(input_file.open_member(name).iter_objects(), 1)]
        if records and all("id" in record and _is_doccano_record(record) for record in records):
            return "doccano"
    raise BoeError(
        "this zip is no workbook and no export of Dialogflow, Wit or doccano; unpack it and import its files"
    )


def _is_doccano_record(record: JsonObject) -> bool:
    return _detect_record_format(lambda: iter([record])) == "doccano"


def _detect_json_format(input_file: InputFile) -> str:
    document = input_file.document
    if not isinstance(document, dict) or not document.keys().isdisjoint(("text", "annot_utt", "data", "tokens")):
        has_pairs = is_pair(document) or any(is_pair(item) for _, item in islice(input_file.iter_records(), 10))
        return "spacy-json" if has_pairs else _detect_record_format(input_file.iter_objects)
    if isinstance(utterances := document.get("utterances"), list) and "luis_schema_version" not in document:
        format = _detect_record_format(lambda: (item for item in utterances if isinstance(item, dict)))
        if format == "wit":
            return format
    for field, format in _FORMAT_BY_DOCUMENT_FIELD.items():
        if field in document:
            return format
    match document:
        case {"annotations": [*items]} if any(map(is_pair, items)):
            return "spacy-json"
        case {"intents": [{"displayName": _}, *_]}:
            return "dialogflow-cx"
    first_rows = [rows[0] for rows in document.values() if isinstance(rows, list) and rows]
    if isinstance(document.get("intents"), dict) or any(isinstance(row, dict) and "data" in row for row in first_rows):
        return "snips"
    if input_file.extension in JSONL_EXTENSIONS:
        return _detect_record_format(input_file.iter_objects)
    raise BoeError("this JSON is in no format that boe reads; write each utterance as an object with a 'text' field")


def _detect_record_format(iter_records: Callable[[], Iterator[JsonObject]]) -> str:
    """Inspect every record, because the first thousands may be unlabelled."""
    examples = collect_examples(iter_records())
    for field, format in _FORMAT_BY_RECORD_FIELD.items():
        if field in examples:
            return format
    if "text" not in examples and isinstance(examples.get("data"), dict):
        return "label-studio"
    if "text" not in examples and "paragraphs" in examples:
        raise BoeError("this is spaCy 2's training JSON; convert it to a DocBin with 'python -m spacy convert'")
    if "answer" in examples and any(str(record.get("answer")).lower() in ANSWERS for record in iter_records()):
        return "prodigy"
    if isinstance(examples.get("spans"), dict) or ("spans" not in examples and "ents" in examples):
        return "spacy-json"
    if "spans" in examples:
        return "jsonl"
    span_lists = [spans for field in SPAN_FIELDS if isinstance(spans := examples.get(field), list)]
    for spans in span_lists:
        if spans and isinstance(spans[0], dict):
            return next((format for field, format in _FORMAT_BY_SPAN_FIELD.items() if field in spans[0]), "doccano")
    if isinstance(examples.get("intent"), dict):
        return "rasa-json"
    if find_sequence_fields(examples):
        return "tokens"
    if isinstance(examples.get("cats"), dict):
        return "spacy-json"
    if "dataset" in examples and "language" in examples and "entities" in examples:
        return "azure-clu"
    return "doccano" if span_lists else "jsonl"
