"""CoNLL: one token and its tag per line, and an empty line after each utterance. Also ATIS: one utterance per line."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.export_context import UNPRINTABLE, ExportContext, split_tokens_at_spans
from boe_app.formats.input_file import InputFile
from boe_app.formats.tags import TAG, align_tokens, decode_tags, is_tag_sequence
from boe_app.text.spans import Utterance
from boe_app.text.tokenization import find_word_range
from boe_app.text.validation import MAX_TEXT_LENGTH

EXTENSIONS = (".conll", ".iob", ".iob2", ".bio", ".bmes")
TOKEN_NAMES = ("word", "words", "token", "tokens", "form")
_COMMENT = re.compile(r"#\s*(text|intent)\s*[=:] ?(.*)")
_CHUNK_TAG = re.compile("O|.-(NP|VP|PP|ADJP|ADVP|SBAR|PRT|CONJP|INTJ|LST|UCP|NC|VC|PC)")
_SLOT_NAME = re.compile(r"[\w.-]+")
_DOCUMENT_START = "-DOCSTART-"
_SAMPLE_LINE_COUNT = 1000
_MAX_COLUMNS = 20
_MIN_TAGGED_FRACTION = 0.8
_MIN_OUTSIDE_FRACTION = 0.3


@dataclass(frozen=True)
class _Columns:
    """Indices of tags count from the end, since a token can contain a space. The MIT corpora put the tag at 0."""

    token_index: int
    tag_index: int
    other_tag_indices: list[int]
    has_prefixes: bool
    has_header: bool
    intent_line_index: int | None
    """0 or -1 if the first or last line of an utterance is its intent."""
    is_plausible: bool


def is_conll(input_file: InputFile) -> bool:
    return _has_utterance_lines(input_file) or _detect_columns(input_file).is_plausible


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    if _has_utterance_lines(input_file):
        builder.add_rows(input_file.iter_nonempty_lines(), lambda line: _parse_utterance_line(line, builder))
        return
    columns = _detect_columns(input_file)
    min_cell_count = max(2, 1 - columns.tag_index)

    def get_tag(cells: list[str]) -> str:
        tag = cells[columns.tag_index] if len(cells) >= min_cell_count else ""
        if not tag or (tag != "O" and columns.has_prefixes and not TAG.fullmatch(tag)):
            raise BoeError(f"{' '.join(cells)[:40]!r} has no tag such as O or B-city")
        return tag

    def parse_row(lines: list[str]) -> Utterance:
        if len(lines) > MAX_TEXT_LENGTH:
            raise BoeError(f"it has more than {MAX_TEXT_LENGTH:,} lines; put an empty line after each utterance")
        comments = {match[1]: match[2] for line in lines if line[0] == "#" and (match := _COMMENT.match(line))}
        rows = [_split_cells(line) for line in lines if not _is_comment(line)]
        intent = comments.get("intent", "").strip() or None
        if columns.intent_line_index is not None and len(rows) > 1 and len(rows[columns.intent_line_index]) == 1:
            (intent,) = rows.pop(columns.intent_line_index)
        tokens = [cells[min(columns.token_index, len(cells) - 1)] for cells in rows]
        text, offsets = align_tokens(tokens, comments.get("text", ""))
        if not builder.include_spans:
            return Utterance(text, intent=intent)
        for index in columns.other_tag_indices:
            tag_count = sum(len(cells) > -index and cells[index] != "O" for cells in rows)
            builder.notes["Tags in further columns, such as those of nested entities, are left out"] += tag_count
        return Utterance(text, decode_tags(list(map(get_tag, rows)), offsets), intent=intent)

    lines = enumerate(input_file.iter_lines(), start=1)
    builder.add_rows(_iter_sentences(islice(lines, int(columns.has_header), None)), parse_row)


def _has_utterance_lines(input_file: InputFile) -> bool:
    """Return whether lines have the form `tokens<TAB>tags`, with an optional intent after the tags."""
    rows = [line.strip().split("\t") for line in _get_sample_lines(input_file) if line.strip()]
    tagged_count = sum(len(cells) == 2 and is_tag_sequence(cells[1].split()[:-1]) for cells in rows)
    return 2 * tagged_count > len(rows) and is_tag_sequence(rows[0][-1].split()[:1])


def _parse_utterance_line(line: str, builder: DatasetBuilder) -> Utterance:
    token_cell, _, tag_cell = line.strip().partition("\t")
    tokens, tags = token_cell.split(), tag_cell.split()
    intent = tags.pop() if tags and not TAG.fullmatch(tags[-1]) else None
    if tokens[:1] == ["BOS"] and tokens[-1] == "EOS":  # ATIS tags BOS as O, and EOS as O or with the intent.
        tokens = tokens[1:-1]
        if len(tags) > len(tokens):
            tags = tags[1:-1] if len(tags) == len(tokens) + 2 else tags[1:]
    text, offsets = align_tokens(tokens)
    return Utterance(text, decode_tags(tags, offsets) if builder.include_spans else None, intent=intent)


def _split_cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.strip().split("\t")] if "\t" in line.strip() else line.split()


def _is_comment(line: str) -> bool:
    return line.startswith("#") and (bool(_COMMENT.match(line)) or not TAG.fullmatch(_split_cells(line)[-1]))


def _get_sample_lines(input_file: InputFile) -> list[str]:
    return re.split(r"\r\n?|\n", input_file.head, maxsplit=_SAMPLE_LINE_COUNT)[:_SAMPLE_LINE_COUNT]


def _detect_columns(input_file: InputFile) -> _Columns:
    lines = _get_sample_lines(input_file)
    names = _split_cells(lines[0].lower())
    has_header = len(names) > 1 and any(name in TOKEN_NAMES for name in names) and not any(map(TAG.fullmatch, names))
    blocks = (block for _, block in _iter_sentences(enumerate(lines[has_header:])))
    sentences = [rows for block in blocks if (rows := [_split_cells(line) for line in block if not _is_comment(line)])]
    intent_line_index = next(
        (
            index
            for index in (-1, 0)
            if 2 * sum(len(rows[index]) == 1 < len(rows) for rows in sentences) > len(sentences)
        ),
        None,
    )
    rows = [cells for sentence in sentences for cells in sentence if intent_line_index is None or len(cells) > 1]
    width = min(max(map(len, rows), default=0), _MAX_COLUMNS)
    values = {
        index: [cells[index] for cells in rows if len(cells) > max(1, -index)]
        for index in (*range(min(1 - width, -1), 0), 0)
    }
    tag_counts = {index: sum(map(bool, map(TAG.fullmatch, tags))) for index, tags in values.items()}
    tag_indices = [index for index, count in tag_counts.items() if count > _MIN_TAGGED_FRACTION * len(rows)]
    # The outermost entities come first, after CoNLL-2003's column of syntactic chunks.
    entity_indices = [index for index in tag_indices if not all(map(_CHUNK_TAG.fullmatch, values[index]))]
    tag_index = next(iter(entity_indices), max((-1, 0), key=tag_counts.__getitem__))
    tags = values[tag_index]
    has_io_tags = "O" in tags and set(filter(TAG.fullmatch, tags)) == {"O"} and len(set(tags)) > 1
    has_ids = [cells[0] for cells in rows[:2] if len(cells) > 2] in (["1", "2"], ["0", "1"], ["1", "1"])
    token_index = -1 if tag_index == 0 else int(has_ids)
    if has_header:
        token_index = next(index for index, name in enumerate(names) if name in TOKEN_NAMES)
    widths = {len(cells) for cells in rows if len(cells) > max(1, -tag_index) and TAG.fullmatch(cells[tag_index])}
    if has_io_tags and tag_index not in tag_indices:
        is_uniform = len(set(map(len, rows))) == 1 and all(map(_SLOT_NAME.fullmatch, tags))
        is_plausible = is_uniform and tags.count("O") > max(1, _MIN_OUTSIDE_FRACTION * len(rows))
    else:
        # Without an O tag or a tab, a line such as "gate B-12" is plain text.
        is_plausible = tag_index in tag_indices and len(widths) <= 2 and ("O" in tags or "\t" in input_file.head[:1000])
    other_indices = [index for index in tag_indices if tag_index < index < 0]
    return _Columns(token_index, tag_index, other_indices, not has_io_tags, has_header, intent_line_index, is_plausible)


def _iter_sentences(numbered_lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, list[str]]]:
    def is_separator(numbered_line: tuple[int, str]) -> bool:
        return numbered_line[1].split(maxsplit=1)[:1] in ([], [_DOCUMENT_START])

    for is_separator_group, group in groupby(numbered_lines, is_separator):
        if not is_separator_group:
            line_numbers, lines = zip(*islice(group, MAX_TEXT_LENGTH + 1), strict=True)
            yield line_numbers[0], list(lines)


def write_rows(rows: Iterable[Utterance], context: ExportContext) -> None:
    notes = context.notes
    for row in context.replace_control_characters(rows):
        tokens = split_tokens_at_spans(row, (match.span() for match in re.finditer(r"\S+", row.text)))
        if any(token.text == _DOCUMENT_START or _COMMENT.match(token.text) for token in tokens):
            notes["Utterances with a word that CoNLL reserves are left out"] += 1
            continue
        tags = ["O"] * len(tokens)
        for span in row.spans or ():
            label = re.sub(rf"\s|{UNPRINTABLE.pattern}", "_", span.label)
            notes["Spans whose slot name gets '_' for its spaces"] += label != span.label
            start, end = find_word_range(tokens, span.start, span.end)
            tags[start:end] = [f"B-{label}"] + [f"I-{label}"] * (end - start - 1)
        joined_text = " ".join(token.text for token in tokens)
        notes["Utterances whose spacing changes, since CoNLL holds only tokens"] += joined_text != row.text
        context.write_text("".join(f"{token.text}\t{tag}\n" for token, tag in zip(tokens, tags, strict=True)) + "\n")
