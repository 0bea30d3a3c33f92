"""The window itself, and the ways from screen to screen."""
