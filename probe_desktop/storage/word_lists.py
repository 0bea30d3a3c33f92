"""A household's own words: for each language, its dictionary and any named lists."""

import hashlib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from probe_desktop.errors import ProbeError, reason_of
from probe_desktop.files import file_error
from probe_desktop.phrases import Phrase, one_line
from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.damage import UNDECODABLE
from probe_desktop.words.language import load_language
from probe_desktop.words.word_list import problem_with

FORMAT = "probe-word-list"
VERSION = 3  # version 1 had no meanings
_VERSION_WITHOUT_EXAMPLES = 2  # still written where it will do, so that earlier releases can read the list
MAX_NAME_LENGTH = 40
_SUFFIX = ".words"
_HOUSEHOLD = f"household{_SUFFIX}"
_LONGEST_HEADER = 4096


class _Header(Struct, frozen=True):
    """A list's first line. Each other has a word as cards, then any meaning and example, after tabs."""

    format: str
    version: Annotated[int, Meta(ge=1)]
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] = ""
    count: Annotated[int, Meta(ge=0, lt=2**31)] = 0


@dataclass(frozen=True)
class StoredList:
    path: Path
    name: str  # empty for the household dictionary
    count: int
    problem: Phrase | str | None = None  # why it cannot be read
    themed: bool = False  # it ships with the game, and is never changed


class Contents(NamedTuple):
    words: tuple[str, ...]  # as cards
    meanings: dict[str, str]  # the list's own, by cards
    examples: Mapping[str, str] = {}  # sentences that use its words, by cards


class WordLists:
    """A list that cannot be read or written raises `ProbeError`, and its file stays as it was."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "words"

    def named(self, language_code: str) -> list[StoredList]:
        """Damaged ones too. It reads only the first line of each."""
        paths = (self.folder / language_code).glob(f"*{_SUFFIX}")
        lists = (_look_at(path) for path in paths if path.name != _HOUSEHOLD)
        return sorted(lists, key=lambda stored: stored.name.casefold())

    def find(self, language_code: str, name: str) -> StoredList | None:
        """Case and spacing do not tell names apart."""
        return next((stored for stored in self.named(language_code) if _key(stored.name) == _key(name)), None)

    def themed(self, language_code: str) -> list[StoredList]:
        """The lists that ship with the game, less any whose name the household has taken."""
        taken = {_key(stored.name) for stored in self.named(language_code)}
        paths = sorted((load_language(language_code).folder / "lists").glob(f"*{_SUFFIX}"))
        lists = (replace(_look_at(path), themed=True) for path in paths)
        return [stored for stored in lists if _key(stored.name) not in taken]

    def playable(self, language_code: str) -> list[StoredList]:
        return [s for s in (*self.named(language_code), *self.themed(language_code)) if not s.problem]

    def read(self, stored: StoredList, language_code: str) -> Contents:
        if stored.name:
            return _read(stored.path, language_code)
        return Contents(self.household(language_code), {})

    def keep(
        self,
        language_code: str,
        name: str,
        words: Sequence[str],
        meanings: Mapping[str, str] | None = None,
        examples: Mapping[str, str] | None = None,
    ) -> None:
        """Replaces any list of that name."""
        name = " ".join(name.split())
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            raise ProbeError(Phrase("A list needs a name of 1 to {count} characters.", count=MAX_NAME_LENGTH))
        # A name may hold anything, and a file's name may not.
        path = self.folder / language_code / (hashlib.sha256(_key(name).encode()).hexdigest()[:16] + _SUFFIX)
        if replaced := self.find(language_code, name):
            path = replaced.path
        elif path.exists():  # a damaged list that once had this name
            _read(path, language_code)
        _write(path, language_code, name, Contents(tuple(words), dict(meanings or {}), examples or {}))

    def remove(self, stored: StoredList) -> None:
        try:
            stored.path.unlink(missing_ok=True)
        except OSError as error:
            raise file_error(stored.path, error) from None

    def household_list(self, language_code: str) -> StoredList:
        path = self.folder / language_code / _HOUSEHOLD
        return replace(_look_at(path), name="") if path.exists() else StoredList(path, "", 0)

    def household(self, language_code: str) -> tuple[str, ...]:
        path = self.folder / language_code / _HOUSEHOLD
        return _read(path, language_code).words if path.exists() else ()

    def add_to_household(self, language_code: str, cards: str) -> None:
        self._keep_household(language_code, {*self.household(language_code), cards})

    def remove_from_household(self, language_code: str, cards: str) -> None:
        self._keep_household(language_code, set(self.household(language_code)) - {cards})

    def _keep_household(self, language_code: str, words: Iterable[str]) -> None:
        _write(
            self.folder / language_code / _HOUSEHOLD, language_code, "", Contents(tuple(sorted(words)), {})
        )


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _look_at(path: Path) -> StoredList:
    try:
        with _opened(path) as (header, _):
            return StoredList(path, header.name, header.count)
    except ProbeError as error:
        return StoredList(path, path.name, 0, reason_of(error))


@contextmanager
def _opened(path: Path) -> Iterator[tuple[_Header, Iterable[str]]]:
    """A list's header, and its other lines."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            yield _parse_header(file.readline(_LONGEST_HEADER), path), file
    except OSError as error:
        raise file_error(path, error) from None


def _parse_header(line: str, path: Path) -> _Header:
    try:
        header = msgspec.json.decode(line, type=_Header)
    except UNDECODABLE:
        header = None
    if header is None or header.format != FORMAT:
        raise ProbeError(Phrase("{path}: The first line of this word list is damaged.", path=path))
    if header.version > VERSION:
        raise ProbeError(
            Phrase("{path}: A newer release of Probe Desktop is needed to read this word list.", path=path)
        )
    return header


def _read(path: Path, language_code: str) -> Contents:
    words: list[str] = []
    meanings: dict[str, str] = {}
    examples: dict[str, str] = {}
    with _opened(path) as (header, lines):
        for line in lines:
            word, _, meaning = line.partition("\t")
            words += word.split()
            if header.version > _VERSION_WITHOUT_EXAMPLES:
                meaning, _, example = meaning.partition("\t")
                if example.strip():
                    examples[word] = one_line(example)
            if meaning.strip():
                meanings[word] = one_line(meaning)
    _check(words, language_code, path)
    if len(words) < header.count:
        raise ProbeError(
            Phrase(
                "{path}: This word list is cut short: it has {found} of {count} words.",
                path=path,
                found=len(words),
                count=header.count,
            )
        )
    return Contents(tuple(words), meanings, examples)


def _write(path: Path, language_code: str, name: str, contents: Contents) -> None:
    words, meanings, examples = contents
    _check(words, language_code, path)
    version = VERSION if examples else _VERSION_WITHOUT_EXAMPLES
    header = msgspec.json.format(msgspec.json.encode(_Header(FORMAT, version, name, len(words))), indent=0)
    lines = (
        f"{word}\t{one_line(meanings.get(word, ''))}\t{one_line(examples.get(word, ''))}".rstrip()
        if word in meanings or word in examples
        else word
        for word in words
    )
    try:
        write_atomically(path, b"\n".join((header, "\n".join(lines).encode(), b"")))
    except OSError as error:
        raise file_error(path, error) from None


def _check(words: Sequence[str], language_code: str, path: Path) -> None:
    language = load_language(language_code)
    for word in words:
        if problem := problem_with(word, language):
            raise ProbeError(
                Phrase(
                    "{path}: “{word}” cannot be in a word list. {reason}",
                    path=path,
                    word=word[:40],
                    reason=problem,
                )
            )
