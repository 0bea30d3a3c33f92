"""Finished games, and each player's record."""
