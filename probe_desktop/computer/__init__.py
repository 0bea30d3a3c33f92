"""Computer players. They decide from a seat's view alone."""
