"""Buttons, replies and panels."""
