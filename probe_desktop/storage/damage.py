"""What is wrong with stored JSON, in words that the window can translate."""

import re

import msgspec

from probe_desktop.phrases import Phrase

UNDECODABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def damage_in(error: Exception) -> Phrase:
    """For one of `UNDECODABLE`, without a full stop. msgspec names a field only in its English message."""
    if not isinstance(error, msgspec.ValidationError):
        return Phrase("It is not JSON in UTF-8").in_commands(str(error))
    missing = re.match(r"Object missing required field `(\w+)`", str(error))
    place = re.search(r"`\$\.?([^`]*)`$", str(error))
    field = ".".join(match[1] for match in (place, missing) if match)
    if missing:
        phrase = Phrase("“{field}” is missing", field=field)
    elif field:
        phrase = Phrase("“{field}” has a value that is not allowed", field=field)
    else:
        phrase = Phrase("It is not a JSON object")
    return phrase.in_commands(str(error))
