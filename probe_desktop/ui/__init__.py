"""The window: models, the widgets bound to them, dialogs and screens."""
