"""YAML as a tree of string nodes with line numbers, so that `yes` and `007` are not converted."""

import re

import yaml

from boe_app.errors import BoeError

MAX_DEPTH = 50
MAX_NODES = 1_000_000
MAX_ALIAS_CHARACTERS = 10_000_000
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# YAML forbids control characters, which text from users contains. They are parsed as private-use characters.
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]")
_PRIVATE_USE_START = 0x10FF00
_RESTORED_CHARACTERS = {_PRIVATE_USE_START + code: code for code in range(0xA0)}


def compose_documents(text: str) -> list[yaml.Node]:
    text, control_count = _CONTROL_CHARACTER.subn(lambda match: chr(_PRIVATE_USE_START + ord(match[0])), text)
    try:
        _check_limits(text)
        documents = list(yaml.compose_all(text, _LOADER))
    except yaml.MarkedYAMLError as error:
        location = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise BoeError(f"this is not valid YAML ({location}{error.problem})") from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise BoeError(f"this is not valid YAML ({str(error).splitlines()[0]})") from None
    if control_count:
        _restore_control_characters(documents)
    return documents


def get_fields(node: yaml.Node) -> list[tuple[str, yaml.Node]]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return [(key.value.lower(), value) for key, value in pairs if isinstance(key, yaml.ScalarNode)]


def get_line_number(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _restore_control_characters(documents: list[yaml.Node]) -> None:
    pending_nodes = list(documents)
    visited_nodes = set()  # An alias can refer to its own ancestor.
    while pending_nodes:
        if (node := pending_nodes.pop()) in visited_nodes:
            continue
        visited_nodes.add(node)
        if isinstance(node, yaml.ScalarNode):
            node.value = node.value.translate(_RESTORED_CHARACTERS)
        else:
            pending_nodes += node.value if isinstance(node, yaml.SequenceNode) else [value for _, value in node.value]


def _check_limits(text: str) -> None:
    """Check the event stream before composing, because the C composer overflows the stack on deep nesting."""
    total_size = 0
    alias_size = 0
    node_count = 0
    collection_stack: list[tuple[str | None, int]] = []
    size_by_anchor: dict[str | None, int] = {}
    for event in yaml.parse(text, _LOADER):
        total_size += 1
        node_count += isinstance(event, yaml.NodeEvent)
        if isinstance(event, yaml.ScalarEvent):
            size_by_anchor[event.anchor] = len(event.value)
            total_size += len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            total_size += size_by_anchor.get(event.anchor, 0)
            alias_size += size_by_anchor.get(event.anchor, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            collection_stack.append((event.anchor, total_size))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start_size = collection_stack.pop()
            size_by_anchor[anchor] = total_size - start_size
        if len(collection_stack) > MAX_DEPTH:
            raise BoeError(f"the YAML is nested more than {MAX_DEPTH} levels deep")
        if node_count > MAX_NODES:
            raise BoeError(f"the YAML has more than {MAX_NODES:,} keys and values; split it into smaller files")
        if alias_size > MAX_ALIAS_CHARACTERS:
            raise BoeError(f"the YAML aliases repeat more than {MAX_ALIAS_CHARACTERS:,} characters")
