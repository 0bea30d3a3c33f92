"""Every sentence in the window passes through `tr` or `say`, so that it can be translated."""

from PySide6.QtCore import QCoreApplication, QLocale

from probe_desktop.errors import reason_of
from probe_desktop.phrases import Phrase, Text
from probe_desktop.ui.kit.commands import with_local_keys


def tr(template: str, **values: object) -> str:
    return say(Phrase(template, **values))


def say(text: Text) -> str:
    return text if isinstance(text, str) else text.translated(QLocale().name().partition("_")[0], _look_up)


def explain(error: BaseException) -> str:
    """Translated, if the error was given a `Phrase`."""
    return say(reason_of(error))


def listed(*notes: Text) -> str:
    """Short notes on one line."""
    return "  ·  ".join(map(say, filter(None, notes)))


def _look_up(template: str) -> str:
    return with_local_keys(QCoreApplication.translate("probe", template))
