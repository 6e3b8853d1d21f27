"""What lasts or triggers."""
