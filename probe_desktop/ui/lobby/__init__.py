"""A table's lobby, and the room that leads from it through game after game."""
