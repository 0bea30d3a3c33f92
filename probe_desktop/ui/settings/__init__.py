"""What holds for every game: the settings, and a person's own name."""
