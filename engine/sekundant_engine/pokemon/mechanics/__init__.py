"""The rules that effects call on."""
