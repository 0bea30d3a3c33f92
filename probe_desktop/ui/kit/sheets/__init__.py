"""Dialogs. They open inside the window, over what they concern."""
