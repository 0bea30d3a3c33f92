"""The rules of Probe. Pure: no Qt, I/O, clock or random numbers."""
