"""Nouns, numbers and conditions."""
