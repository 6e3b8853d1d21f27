"""The operations that effects are made of."""
