"""Connections, the schema and backups."""
