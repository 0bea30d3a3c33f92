"""The window: a folder for each feature, on a small `kit`, inside the `shell`."""
