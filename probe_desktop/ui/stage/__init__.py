"""The shared screen at which nobody plays, for a room to look at."""
