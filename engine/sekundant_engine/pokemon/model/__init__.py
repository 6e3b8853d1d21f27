"""Cards and matches as data, and the base classes of effects."""
