"""The course of play, from the set-up to the win."""
