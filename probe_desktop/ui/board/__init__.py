"""Racks, scores and the log: their models and views, for play and for the review."""
