"""Judging a finished game. Free of Qt."""
