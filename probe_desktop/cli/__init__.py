"""The `probe` commands. Each is a module with `add_arguments` and `run`."""
