"""Languages, spell checking and word lists."""
