"""The Bot Framework's `.lu` files: `# intent` sections with `{@entity=text}` spans, and `@ type name` definitions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import TEMPLATES_NOTE, DatasetBuilder
from boe_app.formats.input_file import InputFile
from boe_app.formats.luis import NESTED_NOTE
from boe_app.text.spans import Span, Utterance

_NAME = r"""(?P<name>"[^"]+"|'[^']+'|[^\s=(]+)"""
_DEFINITION = re.compile(
    rf"@\s*(?:(?P<type>ml|prebuilt|list|regex|phraselist|composite|patternany|intent)\s+)?{_NAME}(?P<rest>.*)", re.I
)
_LEGACY_DEFINITION = re.compile(r"\$(?P<name>[^:]+):(?P<rest>.*)")
_REFERENCE = re.compile(r"\[[^\]]*+\]\([^)]*+\)")
_PATTERN_SYNTAX = re.compile(r"(?<!\\)(?:\{[^{}=]*+\}|\[[^\[\]]*+\]|\([^()|]*+\|[^()]*+\))")
_MARKUP_TOKEN = re.compile(
    r"\\(?P<escaped>[{}\[\]()|\\])|\{\s*@?(?P<name>[^{}=]++)=\s*|(?P<close>(?<!\s)\s*+\})|(?P<text>.)"
)


@dataclass
class _Section:
    heading: str
    items: list[tuple[int, str]] = field(default_factory=list)


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    sections = list(_iter_sections(input_file, builder))
    types: dict[str, str] = {}
    entities_by_role: dict[str, str] = {}
    for section in sections:
        if match := _DEFINITION.match(section.heading):
            name = _unquote(match["name"])
            entity_type = types.setdefault(name, (match["type"] or "").lower())
            entities_by_role |= dict.fromkeys(_parse_roles(match["rest"], entity_type), name)
            _add_vocabulary(name, (match["type"] or entity_type).lower(), match["rest"], section, builder)
        elif match := _LEGACY_DEFINITION.match(section.heading):
            _add_legacy_vocabulary(match["name"].strip(), match["rest"].strip(), section, builder)
    for section in sections:
        if not section.heading.startswith("#"):
            continue
        intent = section.heading.lstrip("#").strip()
        if intent.startswith("?"):
            builder.notes["Question and answer pairs are left out"] += 1
            continue
        examples = [(line_number, text) for line_number, text in section.items if not _PATTERN_SYNTAX.search(text)]
        builder.notes[TEMPLATES_NOTE] += len(section.items) - len(examples)
        builder.add_rows(examples, partial(_parse_row, builder, entities_by_role, intent))


def _iter_sections(input_file: InputFile, builder: DatasetBuilder) -> Iterator[_Section]:
    section = _Section("")
    is_in_answer = False
    for line_number, line in enumerate(re.split(r"\r\n?|\n", input_file.read_text()), start=1):
        line = line.strip()
        if line.startswith("```"):
            is_in_answer = not is_in_answer
        elif (
            is_in_answer
            or not line
            or line.startswith(">")
            or (line[0] != "#" and section.heading[:3] == "# ?" and line[0] not in "@$")
        ):
            continue
        elif _REFERENCE.fullmatch(line.lstrip("-*+ ")):
            builder.notes["References to other files are not followed"] += 1
        elif line[0] in "#@$":
            yield section
            section = _Section(line)
        elif line[0] in "-*+" and section.heading:
            section.items.append((line_number, line[1:].strip()))
        else:
            error = BoeError("this is no '# intent', '- utterance' or '@ entity' line of a .lu file")
            builder.add_rows([(line_number, error)], Utterance)
    yield section


def _parse_row(builder: DatasetBuilder, entities_by_role: dict[str, str], intent: str, example: str) -> Utterance:
    characters: list[str] = []
    spans: list[Span] = []
    open_entities: list[tuple[str, int, int]] = []
    for token in _MARKUP_TOKEN.finditer(example):
        if token["name"]:
            open_entities.append((token["name"], len(characters), len(spans)))
        elif token["close"] and open_entities:
            name, start, earlier_span_count = open_entities.pop()
            slot, _, role = (_unquote(part) for part in name.partition(":"))
            if not role and slot in entities_by_role:  # A role can stand for its entity.
                slot, role = entities_by_role[slot], slot
            if len(spans) > earlier_span_count:
                builder.notes[NESTED_NOTE] += 1
            else:
                spans.append(Span(start, len(characters), slot, role=role or None))
        else:
            characters += token["escaped"] or token[0]
    if open_entities:
        raise BoeError(f"the entity {open_entities[-1][0][:40]!r} has no closing brace")
    return Utterance("".join(characters), tuple(spans) if builder.include_spans else None, intent=intent or None)


def _parse_roles(definition: str, entity_type: str) -> list[str]:
    if entity_type in ("phraselist", "intent"):
        return []
    roles = re.split(r"=|\b(?:uses|has)Features?\b", definition, flags=re.IGNORECASE)[0]
    return list(map(_unquote, _split_values(re.sub(r"(?i)\bhasRoles?\b", "", roles))))


def _add_vocabulary(name: str, entity_type: str, definition: str, section: _Section, builder: DatasetBuilder) -> None:
    items = [item for _, item in section.items]
    if entity_type == "phraselist":
        builder.add_words(name, (value for item in items for value in _split_values(item)))
    elif entity_type == "regex":
        patterns = (item.strip() for item in (definition.partition("=")[2], *items))
        builder.add_patterns(name, (pattern.removeprefix("/").removesuffix("/") for pattern in patterns))
    elif entity_type == "list":
        entries: list[tuple[str, list[str]]] = []
        for item in items:
            if item.endswith(":"):
                entries.append((item[:-1].strip(), []))
            elif entries:
                entries[-1][1].extend(_split_values(item))
            else:
                builder.add_words(name, _split_values(item))
        for value, synonyms in entries:
            builder.add_list_entry([name], value, synonyms)


def _add_legacy_vocabulary(name: str, definition: str, section: _Section, builder: DatasetBuilder) -> None:
    """Add `$name:value=`, `$name:phraseList` or `$name:/pattern/`."""
    values = [value for _, item in section.items for value in _split_values(item)]
    if definition.startswith("/"):
        builder.add_patterns(name, [definition[1:].removesuffix("/")])
    elif definition.endswith("="):
        builder.add_list_entry([name], definition[:-1].strip(), values)
    else:
        builder.add_words(name, values)


def _split_values(item: str) -> list[str]:
    return list(filter(None, map(str.strip, item.split(","))))


def _unquote(name: str) -> str:
    return name.strip().strip("\"'")
