"""spaCy's DocBin. Spans are `doc.ents`, a value is an entity's `kb_id`, and the intent is the category scored 1."""

import zlib
from collections.abc import Iterable

import spacy
from spacy import tokens
from spacy.util import get_words_and_spaces
from spacy.vocab import Vocab

from boe_app.formats.archive import check_unpacked_size, wrap_unpacking_errors
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.export_context import ExportContext, split_tokens_at_spans
from boe_app.formats.input_file import InputFile
from boe_app.formats.spacy_json import select_category, select_span_group
from boe_app.text.spans import Span, Utterance

_BLOCK_BYTES = 2**14


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    def parse_row(doc: tokens.Doc) -> Utterance:
        intent = select_category(doc.cats, builder)
        if not builder.include_spans:
            return Utterance(doc.text, intent=intent)
        entities = doc.ents
        group = select_span_group({key: list(spans) for key, spans in doc.spans.items()}, bool(entities), builder)
        spans = tuple(
            Span(entity.start_char, entity.end_char, entity.label_, entity.kb_id_ or None)
            for entity in (entities if group is None else group)
        )
        if group is not None or doc.has_annotation("ENT_IOB", require_complete=True):
            return Utterance(doc.text, spans, intent=intent)
        # spaCy distinguishes a token outside every entity from one whose annotation is missing.
        is_partial = any(token.ent_iob == 0 and not token.is_space for token in doc)
        return Utterance(doc.text, None if is_partial and not spans else spans, intent=intent, is_partial=is_partial)

    with wrap_unpacking_errors("spaCy DocBin"):
        with input_file.open_binary() as file:
            data = file.read()
        _check_decompressed_size(data)
        docs = tokens.DocBin().from_bytes(data).get_docs(Vocab())
        builder.add_rows(enumerate(docs, start=1), parse_row)


def _check_decompressed_size(data: bytes) -> None:
    decompressor = zlib.decompressobj()
    size = 0
    for start in range(0, len(data), _BLOCK_BYTES):
        size += len(decompressor.decompress(data[start : start + _BLOCK_BYTES]))
        check_unpacked_size(size)


def write_rows(rows: Iterable[Utterance], context: ExportContext) -> None:
    try:
        nlp = spacy.blank(context.language.replace("_", "-").split("-")[0].lower())
    except ImportError:  # spaCy lacks the language, or its tokenizer package is not installed.
        nlp = spacy.blank("xx")
    doc_bin = tokens.DocBin(attrs=["ENT_IOB", "ENT_TYPE", "ENT_KB_ID"])
    for row in rows:
        offsets = [(token.idx, token.idx + len(token)) for token in nlp.make_doc(row.text) if not token.is_space]
        words = split_tokens_at_spans(row, offsets)
        context.notes["Utterances in which a token is split at the edge of a span"] += len(words) > len(offsets)
        doc = tokens.Doc(nlp.vocab, *get_words_and_spaces([word.text for word in words], row.text))
        if row.spans is not None:
            doc.set_ents([_make_entity(doc, span) for span in row.spans])
        if row.intent is not None:
            doc.cats = {row.intent: 1.0}
        doc_bin.add(doc)
    context.file.write(doc_bin.to_bytes())


def _make_entity(doc: tokens.Doc, span: Span) -> tokens.Span:
    entity = doc.char_span(span.start, span.end, span.label, span.value or 0)
    assert entity is not None, "tokens are split at every span boundary"
    return entity
