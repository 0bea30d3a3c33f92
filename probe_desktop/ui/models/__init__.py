"""Item models. They are fed from a seat's view, and keep pace with the animation."""
