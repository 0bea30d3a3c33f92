"""Writes resources/pictures/: Microsoft's Fluent Emoji, for the faces and each language's pictures.txt."""

import json
import shutil
import tempfile
from pathlib import Path

from sources import unpack_npm

from probe_desktop import pictures
from probe_desktop.paths import RESOURCES

_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{body}</svg>\n'


def wanted() -> set[str]:
    lists = (path.read_text(encoding="utf-8") for path in RESOURCES.glob("languages/*/pictures.txt"))
    of_words = {line.split()[0] for text in lists for line in text.splitlines() if line and line[0] != "#"}
    own = *pictures.FACES, *pictures.COMPUTERS_FACES, *pictures.REACTIONS, pictures.CROWN, pictures.STAR
    return of_words.union(own)


def write(work: Path) -> None:
    package = unpack_npm("@iconify-json/fluent-emoji-flat", "1.2.6", work)
    icons = json.loads((package / "icons.json").read_bytes())["icons"]
    names = {
        code.replace("-fe0f", ""): name
        for code, name in json.loads((package / "chars.json").read_bytes()).items()
    }
    shutil.rmtree(pictures.FOLDER, ignore_errors=True)
    pictures.FOLDER.mkdir()
    for file in map(pictures.picture_file, wanted()):
        file.write_text(_SVG.format(body=icons[names[file.stem]]["body"]), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        write(Path(temporary))
