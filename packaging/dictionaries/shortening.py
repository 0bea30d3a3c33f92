"""Makes a dictionary's sense short enough to show."""

import re

LONGEST = 120
_ENOUGH = 24  # a clause this long can stand alone
_ENOUGH_OF_A_LONG_ONE = 10
_CLAUSE = r" ?[;:] |(?<=[a-z]{3})(?<!bzw|ggf|sog|vgl|spw)\. (?=[A-ZÀ-Ý])"
# What follows these only adds detail. Without a comma they may split a phrase: "cold especially polar seas".
_DETAIL = (
    r", (?:especially|usually|typically|often|notamment|en particulier|insbesondere|zum Beispiel|z\. ?B)\b"
    r"|,? (?:especially|usually|typically|often) (?=(?:in|of|for|with|when|one|an?|as|\w+ing) )"
    r"|,? such as |, (?:qui|dont|où|which|wobei|und|aber|et|mais|and|but)\b"
)
# Small words that leave a sense hanging when it ends with them
_HANGING = re.compile(
    r"(?:,? (?:an?|the|and|or|of|by|to|in|on|for|with|that|as|is|from|especially|usually|e\.g\."
    r"|les?|la|une?|des?|du|et|ou|à|aux?|en|par|pour|dans|sur|avec|qu[ei]|dont|d[’']une?"
    r"|de[mnr]|die|das|ein(?:e[mnrs]?)?|und|oder|mit|von|zu[mr]?|aus|als|im|für|auf|speziell))+$"
)


def shortened(gloss: str) -> str:
    """Without asides, and without its last clauses if it is long. Empty if it would have to break off."""
    sense = _first_clauses(_without_asides(gloss))
    return "" if sense.endswith(("…", "...")) else sense


def _first_clauses(sense: str) -> str:
    if cuts := _cuts(_CLAUSE, sense, _ENOUGH if len(sense) <= LONGEST else _ENOUGH_OF_A_LONG_ONE):
        return sense[: cuts[0]]
    if len(sense) <= LONGEST:
        return sense
    if cuts := _cuts(_DETAIL, sense, _ENOUGH):
        return _HANGING.sub("", sense[: cuts[-1]]).rstrip(",")
    return ""


def _cuts(joint: str, sense: str, least: int) -> list[int]:
    return [cut.start() for cut in re.finditer(joint, sense) if least <= cut.start() <= LONGEST]


def _without_asides(gloss: str) -> str:
    while (bare := re.sub(r"\([^()]*\)", "", gloss)) != gloss:
        gloss = bare
    gloss = gloss.partition("(")[0].replace(")", "")  # the sources leave some unmatched
    spaced = " ".join(gloss.replace("|", " ").replace("`", "'").split())
    return re.sub(r",? ([,.])", r"\1", spaced).strip(" ,;:")
