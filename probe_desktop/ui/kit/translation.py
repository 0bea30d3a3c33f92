"""The interface's language, which is chosen apart from the language of play."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from probe_desktop.paths import RESOURCES
from probe_desktop.words.language import DEFAULT_LANGUAGE, language_codes

_FOLDER = RESOURCES / "translations"
_SOURCE = "en"
_installed: list[QTranslator] = []  # `findChildren` would make PySide build a class for every child


def interface_languages() -> list[str]:
    return [_SOURCE, *sorted(path.stem.removeprefix("probe_") for path in _FOLDER.glob("probe_*.qm"))]


def native_name(code: str) -> str:
    # Qt's own names for these two carry a country.
    return {"en": "English", "es": "Español"}.get(code) or QLocale(code).nativeLanguageName().capitalize()


def current_language() -> str:
    code = QLocale().name().partition("_")[0]
    return code if code in interface_languages() else _SOURCE


def matching_game_language() -> str:
    return next(
        (code for code in language_codes() if code.startswith(f"{current_language()}_")), DEFAULT_LANGUAGE
    )


def use_language(chosen: str | None) -> None:
    """None follows the system. Screens that are already built keep their words."""
    application, system = QCoreApplication.instance(), QLocale.system()
    assert application is not None
    wanted = [chosen] if chosen else [name.partition("-")[0] for name in system.uiLanguages()]
    code = next((code for code in wanted if code in interface_languages()), _SOURCE)
    QLocale.setDefault(system if system.name().startswith(f"{code}_") else QLocale(code))
    while _installed:
        application.removeTranslator(_installed.pop())
    if code != _SOURCE:
        qts_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in ((f"probe_{code}", str(_FOLDER)), (f"qtbase_{code}", qts_own)):
            translator = QTranslator()
            if translator.load(name, folder):
                application.installTranslator(translator)
                _installed.append(translator)
