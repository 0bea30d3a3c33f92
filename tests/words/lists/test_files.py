import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.words.word_list import MOST_SKIPS_KEPT, read_word_list
from tests.support import ENGLISH
from tests.words.lists.reading import read, words_of


@pytest.fixture
def load(tmp_path):
    def load(data):
        (tmp_path / "list").write_bytes(data)
        return read_word_list(tmp_path / "list", ENGLISH)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(load, encoding, end):
    found = load(end.join(["OTTO", "café", "zebra", "", "sea lion"]).encode(encoding))
    assert (words_of(found), [skipped.line for skipped in found.skipped]) == ("OTTO CAFE ZEBRA", [5])


@pytest.mark.parametrize("text", ['{"word": "cat"}\r{"word": "dog"}', "<table><tr\r><td>cat<tr><td>dog"])
def test_an_old_macs_line_ends_serve_in_every_format(text):
    assert words_of(read(text)) == "CAT DOG"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"PK\x03\x04\x14\x00words", "not a plain text"),
        (b"%PDF-1.4\nstream\n", "not a plain text"),
        (b"Word,Meaning\n\n", "No words"),
        (b"", "No words"),
        (b'[{"word": "cat", "clue": "pet, pal"},]', "looks like JSON"),
        (b'```json\n["cat", "dog"]\n```', "looks like JSON"),
        (b'Word,Clue\ncat,"a pet\ndog,a pal\n', "line 2: A quote"),
        (b"cat,chat\ndog,chien", r"line 1: .* columns 1 \(“cat”\), 2 \(“chat”\)"),
        (b"a" * 20_000_001, "20 MB"),
    ],
    ids=[
        "zip",
        "pdf",
        "only a heading",
        "empty",
        "broken json",
        "fenced json",
        "open quote",
        "a question",
        "huge",
    ],
)
def test_a_refusal_names_its_cause(load, data, reason):
    with pytest.raises(ProbeError, match=reason):
        load(data)


def test_endless_skips_are_counted_and_not_kept():
    found = read("cat," * 50_000)
    assert (found.words, len(found.skipped), found.skipped_count) == (("CAT",), MOST_SKIPS_KEPT, 49_999)


def test_a_long_meaning_is_cut():
    assert read("cat - " + "purr " * 100).meanings["CAT"] == "purr " * 39 + "purr…"
