"""Finding someone else's table, and sitting at it."""
