from .parse import KINDS as KINDS
from .parse import Value as Value
from .parse import parse_value as parse_value
from .resolver import ValueResolver as ValueResolver
