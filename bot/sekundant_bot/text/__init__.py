"""Wording, in every language."""
