"""A list model of frozen rows, and the views on it."""
