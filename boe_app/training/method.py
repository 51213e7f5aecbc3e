"""The version of the training method."""

METHOD = 6
"""Increment it with any change that alters a score, to invalidate cached scores. tests/test_method.py checks this."""
