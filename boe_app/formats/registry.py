"""The table of file formats. It imports only the standard library, so that command-line options can use it."""

from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module
from types import ModuleType


class Content(StrEnum):
    """A kind of content that some formats cannot store. The value is its name in an export note."""

    EMPTY_ROWS = "Utterances without text"
    UNLABELLED_ROWS = "Waiting utterances"
    REQUESTED_SLOTS = "Lists of requested slots"
    INTENTS = "Intents of utterances"
    VALUES = "Canonical values of spans"
    ROLES = "Roles and groups of spans"
    CONFIDENCES = "Confidences of suggested spans"


@dataclass(frozen=True)
class FormatSpec:
    module_name: str
    export_extension: str | None = None
    """None for a format that has no writer."""
    unsupported: tuple[Content, ...] = ()
    supports_vocabulary: bool = False
    supports_split_and_slots: bool = False

    def load_module(self) -> ModuleType:
        """Import the reader and writer on first use, because spaCy and openpyxl are slow to import."""
        return import_module(f"boe_app.formats.{self.module_name}")


FORMATS = {
    "jsonl": FormatSpec("jsonl", ".jsonl", supports_split_and_slots=True),
    "text": FormatSpec("plain_text"),
    "csv": FormatSpec("delimited", ".csv", (Content.EMPTY_ROWS,)),
    "tsv": FormatSpec("delimited"),
    "xlsx": FormatSpec("xlsx"),
    "rasa": FormatSpec(
        "rasa",
        ".yml",
        (Content.EMPTY_ROWS, Content.UNLABELLED_ROWS, Content.REQUESTED_SLOTS, Content.CONFIDENCES),
        supports_vocabulary=True,
    ),
    "rasa-json": FormatSpec("rasa_json"),
    "label-studio": FormatSpec("label_studio", ".json", (Content.EMPTY_ROWS, Content.ROLES, Content.CONFIDENCES)),
    "doccano": FormatSpec(
        "doccano", ".jsonl", (Content.EMPTY_ROWS, Content.VALUES, Content.ROLES, Content.CONFIDENCES)
    ),
    "prodigy": FormatSpec("prodigy", ".jsonl", (Content.EMPTY_ROWS,)),
    "snips": FormatSpec("snips"),
    "luis": FormatSpec("luis"),
    "lu": FormatSpec("lu"),
    "wit": FormatSpec("wit"),
    "azure-clu": FormatSpec("azure_clu"),
    "dialogflow": FormatSpec("dialogflow"),
    "dialogflow-cx": FormatSpec("dialogflow_cx"),
    "tokens": FormatSpec("token_records"),
    "spacy-json": FormatSpec("spacy_json"),
    "massive": FormatSpec("massive"),
    "conll": FormatSpec("conll", ".conll", tuple(Content)),
    "spacy": FormatSpec(
        "docbin", ".spacy", (Content.EMPTY_ROWS, Content.REQUESTED_SLOTS, Content.ROLES, Content.CONFIDENCES)
    ),
}
READ_FORMATS = tuple(FORMATS)
WRITE_FORMATS = {name: spec.export_extension for name, spec in FORMATS.items() if spec.export_extension}
