from .export import write_utterances as write_utterances
from .files import read_bytes as read_bytes
from .files import read_file as read_file
from .jsonl import to_json as to_json
from .jsonl import to_line as to_line
from .jsonl import to_record as to_record
from .jsonl import to_span_record as to_span_record
