"""A place at someone else's table."""
