"""Whole texts of attacks, Abilities, Trainers and Energy."""
