"""A short guided game on the real table."""
