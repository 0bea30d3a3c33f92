"""Runs one game: seats, draws, pauses, the interrupt floor and saving."""
