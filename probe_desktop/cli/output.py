"""Results go to standard output, and everything else to standard error."""

import sys


def print_json(fields: object) -> None:
    import json  # not needed on the way to the window

    in_utf8 = (sys.stdout.encoding or "").lower() == "utf-8"
    print(json.dumps(fields, ensure_ascii=not in_utf8), flush=True)


def complain(message: str) -> None:
    print(f"probe: {printable(message)}", file=sys.stderr)


def printable(text: str) -> str:
    """Text from a file must not be able to steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
