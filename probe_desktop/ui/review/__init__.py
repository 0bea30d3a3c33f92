"""A finished game, stepped through and judged."""
