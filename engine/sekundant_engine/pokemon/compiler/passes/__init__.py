"""Rewrites of a text before it is parsed, and of its steps after."""
