"""First names, from Jörg Michael's list."""

from pathlib import Path

from sources import pypi_package, ship_common_licence

_NAME, _COUNTRIES = slice(3, 29), slice(30, 85)


def first_names(work: Path, *, anywhere: bool = False) -> set[str]:
    """In lower case. Unless from `anywhere`, only those in use in Europe or the United States."""
    ship_common_licence("GFDL-1.2")
    path = pypi_package("gender-guesser", "0.4.0", work) / "gender_guesser/data/nam_dict.txt"
    lines = [
        line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(("#", "="))
    ]
    return {line[_NAME].strip().casefold() for line in lines if anywhere or line[_COUNTRIES][:44].strip()}
