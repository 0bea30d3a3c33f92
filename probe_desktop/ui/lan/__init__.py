"""The screens of a table on the local network."""
