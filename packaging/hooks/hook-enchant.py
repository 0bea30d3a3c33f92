"""Empty, to replace PyInstaller's hook, which expects Enchant 1. contents.py chooses the files instead."""
