"""Laying a word."""
