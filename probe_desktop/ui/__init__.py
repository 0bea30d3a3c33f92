"""The window: a folder for each feature, on a small `kit`, inside the `shell`."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide wraps `import` to search each module's source for `__feature__`, which is slow and not used here.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
