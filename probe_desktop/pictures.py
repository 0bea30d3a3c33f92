"""The pictures that ship, each known by its emoji: people's faces, their reactions, and those of words."""

import zlib
from collections.abc import Collection
from pathlib import Path

from probe_desktop.paths import RESOURCES
from probe_desktop.phrases import Phrase

FOLDER = RESOURCES / "pictures"
FACES = {
    "🦊": Phrase("Fox"),
    "🦉": Phrase("Owl"),
    "🐸": Phrase("Frog"),
    "🐼": Phrase("Panda"),
    "🦁": Phrase("Lion"),
    "🐶": Phrase("Dog"),
    "🐿️": Phrase("Squirrel"),
    "🦦": Phrase("Otter"),
    "🐻": Phrase("Bear"),
    "🐭": Phrase("Mouse"),
    "🐹": Phrase("Hamster"),
    "🐺": Phrase("Wolf"),
    "🦄": Phrase("Unicorn"),
    "🐴": Phrase("Horse"),
    "🦓": Phrase("Zebra"),
    "🦒": Phrase("Giraffe"),
    "🦝": Phrase("Raccoon"),
    "🦚": Phrase("Peacock"),
    "🦆": Phrase("Duck"),
    "🦜": Phrase("Parrot"),
    "🦩": Phrase("Flamingo"),
    "🐳": Phrase("Whale"),
    "🐬": Phrase("Dolphin"),
    "🦈": Phrase("Shark"),
    "🦀": Phrase("Crab"),
    "🐝": Phrase("Bee"),
    "🦋": Phrase("Butterfly"),
    "🦭": Phrase("Seal"),
    "🐘": Phrase("Elephant"),
    "🦖": Phrase("Dinosaur"),
}
COMPUTERS_FACES = "🦔🐰🐢🐨🐧🐵🐱🐯🐙🐲"  # from the gentlest to the strongest
REACTIONS = {
    "👏": Phrase("Applause"),
    "😂": Phrase("Laughter"),
    "😮": Phrase("Surprise"),
    "🤔": Phrase("Puzzlement"),
}
CROWN, STAR = "👑", "⭐"


def picture_file(emoji: str) -> Path:
    return FOLDER / f"{'-'.join(f'{ord(part):x}' for part in emoji if part != chr(0xFE0F))}.svg"


def free_face(wished: str, person: str, taken: Collection[str] = ()) -> str:
    """The one that they wish for, or else the same for a person every time, unless it is taken."""
    faces = list(FACES)
    first = (
        faces.index(wished) if wished in FACES else zlib.crc32(person.encode(errors="replace")) % len(faces)
    )
    return next((face for face in faces[first:] + faces[:first] if face not in taken), faces[first])
