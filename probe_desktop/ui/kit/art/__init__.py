"""Cards and badges, drawn as vectors."""
