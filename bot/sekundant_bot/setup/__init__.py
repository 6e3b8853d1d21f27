"""`sekundant setup`: from no token to a `.env` that works, for someone who is no programmer."""
