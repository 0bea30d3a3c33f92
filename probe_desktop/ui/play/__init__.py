"""Joins a seat to the screens: notices become animations, and input becomes requests."""
