import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.words.word_list import read_word_list
from tests.support import ENGLISH

LINES = "café\nzorp\nQuidditch\n"
FORMS = {
    "lines": LINES.encode(),
    "old mac": LINES.replace("\n", "\r").encode(),
    "windows-1252": LINES.replace("\n", "\r\n\r\n").encode("cp1252"),
    "utf-8 with a mark": LINES.encode("utf-8-sig"),
    "utf-16": LINES.encode("utf-16"),
    "utf-16 without a mark": LINES.encode("utf-16-le"),
    "mixed separators": "café, zorp;\tQuidditch".encode(),
    "quoted": "\"café\", “zorp”, 'Quidditch'".encode(),
    "numbered": "1. café\n2. zorp\n3) Quidditch".encode(),
    "title": "Spelling words\ncafé, zorp, Quidditch".encode(),
    "heading": f"Words\n{LINES}".encode(),
    "spreadsheet": 'Spelling;;\nNo;Word;Clue\n1;café;tea\n2;zorp;"a; din"\n3;Quidditch;\n'.encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "list").write_bytes(data)
        return read_word_list(tmp_path / "list", ENGLISH)

    return read


@pytest.mark.parametrize("form", FORMS)
def test_lists_read_as_people_save_them(read, form):
    assert read(FORMS[form]).words == ("CAFE", "ZORP", "QUIDDITCH")


def test_word_can_be_one_of_the_words(read):
    assert read(b"bird\nword\nherd\n").words == ("BIRD", "WORD", "HERD")


def test_what_is_skipped_says_where_and_why(read):
    skipped = read(b"zorp\nice cream\n\nZORP\nr2d2\n").skipped
    assert [(entry.line, str(entry.why)) for entry in skipped] == [
        (2, "More than one word."),
        (4, "Already in the list."),
        (5, "There is no card for “2”."),
    ]


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"PK\x03\x04\x14\x00words", "not a plain text"), (b"\n\n", "No words"), (b"a" * 20_000_001, "20 MB")],
    ids=["binary", "empty", "huge"],
)
def test_other_files_are_refused(read, data, reason):
    with pytest.raises(ProbeError, match=reason):
        read(data)
