"""Spells out a Hunspell dictionary: every form of every entry, without free compounding.

Hunspell's own `unmunch` cannot read two-letter flags, UTF-8 flags or an affix on an affix.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_NOT_ALONE = ("ONLYINCOMPOUND", "CIRCUMFIX", "FORBIDDENWORD")


@dataclass(frozen=True)
class Entry:
    line: str
    stem: str
    forms: list[tuple[str, tuple[str, ...]]]  # each with the lines of the .aff file that made it


@dataclass(frozen=True)
class _Affix:
    line: str
    is_prefix: bool
    combines: bool
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: tuple[str, ...]

    def on(self, word: str) -> str | None:
        if self.is_prefix:
            fits = word.startswith(self.strip) and self.condition.match(word)
            return self.add + word.removeprefix(self.strip) if fits else None
        fits = word.endswith(self.strip) and self.condition.search(word)
        return word.removesuffix(self.strip) + self.add if fits else None


class Dictionary:
    def __init__(self, path: Path) -> None:
        """`path` is that of the .aff and .dic files, without the ending."""
        rules = Path(f"{path}.aff").read_bytes()
        declared = re.search(rb"^SET\s+(\S+)", rules, re.MULTILINE)
        encoding = declared[1].decode() if declared else "latin-1"
        rows = [row for line in rules.decode(encoding).splitlines() if len(row := line.split()) > 1]
        self._options = {row[0]: row[1] for row in rows}
        if "AF" in self._options:
            raise ValueError(f"{path}.aff has flag aliases (AF), which this script cannot read")
        self._not_alone = {self._options[name] for name in _NOT_ALONE if name in self._options}
        self._affixes = self._read_affixes([row for row in rows if row[0] in ("PFX", "SFX")])
        self._lines = Path(f"{path}.dic").read_text(encoding=encoding).splitlines()[1:]

    def entries(self) -> Iterator[Entry]:
        for line in self._lines:
            if line[:1].isalpha():
                stem, flags = self._split(line.split()[0])
                if not self._not_alone.intersection(flags):
                    yield Entry(line, stem, list(self._forms(stem, flags, ())))

    def _forms(
        self, word: str, flags: tuple[str, ...], used: tuple[_Affix, ...]
    ) -> Iterator[tuple[str, tuple[str, ...]]]:
        """A form has at most one prefix, which goes on first, and then at most two suffixes."""
        if self._options.get("NEEDAFFIX") not in flags:
            yield word, tuple(affix.line for affix in used)
        if sum(not affix.is_prefix for affix in used) == 2:
            return
        for affix in (affix for flag in flags for affix in self._affixes.get(flag, ())):
            if not (used and affix.is_prefix) and (form := affix.on(word)):
                inherited = flags if affix.is_prefix and affix.combines else ()
                kept = tuple(flag for flag in inherited if flag != self._options.get("NEEDAFFIX"))
                yield from self._forms(form, affix.flags + kept, (*used, affix))

    def _read_affixes(self, rows: list[list[str]]) -> dict[str, list[_Affix]]:
        affixes = defaultdict(list)
        combines: dict[tuple[str, str], bool] = {}
        for row in rows:
            kind, flag, strip, addition, *rest = row
            if (kind, flag) not in combines:  # a flag's first line is its heading
                combines[kind, flag] = strip == "Y"
                continue
            add, flags = self._split(addition)
            if (add.isalpha() or add == "0") and not self._not_alone.intersection(flags):
                condition = (rest[0] if rest else ".").replace("-", r"\-") + ("$" if kind == "SFX" else "")
                affixes[flag].append(
                    _Affix(
                        line=" ".join(row),
                        is_prefix=kind == "PFX",
                        combines=combines[kind, flag],
                        strip=strip.removeprefix("0"),
                        add=add.removeprefix("0"),
                        condition=re.compile(condition),
                        flags=flags,
                    )
                )
        return affixes

    def _split(self, text: str) -> tuple[str, tuple[str, ...]]:
        word, _, flags = text.partition("/")
        one_flag = {"long": "..", "num": r"\d+"}.get(self._options.get("FLAG", ""), ".")
        return word, tuple(re.findall(one_flag, flags))
