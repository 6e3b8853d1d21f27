"""Any match, from the challenge to the result."""
