"""Opens a lobby to the local network."""
