"""What a seat knows of a match."""
