"""The translations, read without Qt, for a host that speaks to each guest in the guest's language."""

from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from probe_desktop.paths import RESOURCES
from probe_desktop.phrases import SOURCE_LANGUAGE, Phrase


def known_language(*wanted: str) -> str:
    """The first that we speak, or else English."""
    return next((code for code in wanted if code == SOURCE_LANGUAGE or code in _files()), SOURCE_LANGUAGE)


def language_at_table(code: str) -> str:
    """What we speak where the words are in this language of play, such as `de_DE`."""
    return known_language(code.partition("_")[0])


@cache
def sentences(language: str) -> dict[str, str]:
    messages = ElementTree.parse(_files()[language]).iter("message") if language in _files() else ()
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def in_language(language: str, phrase: Phrase) -> str:
    return phrase.translated(language, lambda template: sentences(language).get(template) or template)


@cache
def _files() -> dict[str, Path]:
    found = (RESOURCES / "translations").glob("probe_*.ts")
    return {path.stem.removeprefix("probe_"): path for path in found}
