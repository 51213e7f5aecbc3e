"""Turn a span's text into a value: a canonical form, a date, a time, a duration, a number or an amount of money."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
