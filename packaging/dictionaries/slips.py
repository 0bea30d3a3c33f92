"""Tells a common word's misspelling from a word of its own. Frequencies are on the Zipf scale."""

from collections.abc import Iterator, Mapping

_LEAD = 2.5  # a word this much commoner is misspelled often enough to explain the other


def is_slip(word: str, frequency: Mapping[str, float]) -> bool:
    """Whether one letter too many, too few or out of place makes a far commoner word into this one."""
    word = word.casefold()
    least = frequency.get(word, 0) + _LEAD
    return any(frequency.get(near, 0) >= least for near in _neighbours(word))


def _neighbours(word: str) -> Iterator[str]:
    for at in range(1, len(word)):  # hardly anyone gets the first letter wrong
        start, rest = word[:at], word[at:]
        yield start + rest[1:]
        yield start + rest[1:2] + rest[0] + rest[2:]
        yield from (start + letter + rest for letter in "abcdefghijklmnopqrstuvwxyz")
