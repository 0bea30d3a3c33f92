"""The household dictionary and named word lists: keeping them, and choosing them for a table."""
