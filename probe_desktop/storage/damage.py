"""What is wrong with stored JSON, in plain words that the window can translate."""

import re

import msgspec

from probe_desktop.phrases import Phrase

UNDECODABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def damage_in(error: Exception) -> Phrase:
    """For one of `UNDECODABLE`, without a full stop. msgspec names a field only in its English message."""
    if not isinstance(error, msgspec.ValidationError):
        return Phrase("It is not JSON in UTF-8")
    missing = re.match(r"Object missing required field `(\w+)`", str(error))
    place = re.search(r"`\$\.?([^`]*)`$", str(error))
    field = ".".join(match[1] for match in (place, missing) if match)
    if missing:
        return Phrase("“{field}” is missing", field=field)
    return _what_is_expected(field, str(error)) if field else Phrase("It is not a JSON object")


def _what_is_expected(field: str, message: str) -> Phrase:
    match re.findall(r"^Expected `(\w+)[^`]*`(, got| [<>]=) (\S+)", message):
        case [("int", " <=", limit)]:
            return Phrase("“{field}” must be at most {limit}", field=field, limit=limit)
        case [("int", " >=", limit)]:
            return Phrase("“{field}” must be at least {limit}", field=field, limit=limit)
        case [("int", _, _)]:
            return Phrase("“{field}” must be a whole number", field=field)
        case [("str", _, _)]:
            return Phrase("“{field}” must be text", field=field)
        case [("bool", _, _)]:
            return Phrase("“{field}” must be true or false", field=field)
    return Phrase("“{field}” has a value that is not allowed", field=field)
