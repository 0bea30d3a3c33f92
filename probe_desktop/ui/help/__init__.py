"""The rules, and what the program is made of."""
