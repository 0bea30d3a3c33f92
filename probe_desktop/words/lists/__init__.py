"""Reads people’s word lists: each format becomes rows, and one chooser picks their columns."""
