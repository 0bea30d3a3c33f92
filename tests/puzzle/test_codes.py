import pytest
from hypothesis import given
from hypothesis import strategies as st

from probe_desktop.errors import ProbeError
from probe_desktop.puzzle.codes import code_for, read_code
from probe_desktop.puzzle.in_play import open_friends
from probe_desktop.words.language import Language, language_codes, load_language
from tests.puzzles import play
from tests.support import ENGLISH

CODE = "574N8-A4118-TJ83C"


@pytest.mark.parametrize(
    ("code", "cards", "language"),
    [
        (CODE, ".LANTERN.", "en_US"),
        ("1QHW-YW76", "OX", "en_US"),
        ("1FNC-272Y-J95P", "GRÖSSE", "de_DE"),
        ("3FKM-KMKYQ-2QRRW", "MAÑANA..", "es_ES"),
        ("3F0R-W73H8-HY70-P4PE0", "BIBLIOTHEQUE", "fr_FR"),
    ],
)
def test_codes_never_change(code, cards, language):
    language = load_language(language)
    assert (code_for(cards, language), read_code(code)) == (code, (cards, language))


@given(st.sampled_from(language_codes()).map(load_language), st.data())
def test_any_rack_comes_back(language, data):
    word = data.draw(st.text(language.alphabet.letters, min_size=2, max_size=12))
    cards = data.draw(st.sampled_from([word, f".{word}"[:12], f"{word}....."[:12]]))
    assert read_code(code_for(cards, language)) == (cards, language)


@pytest.mark.parametrize(
    "typed",
    [
        "574n8a4118tj83c",
        " 574N8 A4118 TJ83C\r\n",
        "S74NB-A4Il8-TJ83C",
        "574N8\N{EN DASH}A4118\N{EN DASH}TJ83C",
        "\N{ZERO WIDTH NO-BREAK SPACE}\N{FULLWIDTH DIGIT FIVE}74N8-A4118-TJ83C",
        f"Can you find my word? Type this code:\n{CODE}",
        f"Try “{CODE}”!",
        f"Probe · {CODE}\n🟩⭐\nPoints: 190",
        "my code is 574N8 A4118 TJ83C good luck",
        f"Code:{CODE}",
    ],
)
def test_a_code_is_read_as_people_type_and_paste_it(typed):
    assert read_code(typed) == (".LANTERN.", ENGLISH)


def test_every_single_slip_in_a_code_is_refused():
    plain = CODE.replace("-", "")
    places = range(len(plain))
    slips = {
        plain[:n] + other + plain[n + 1 :] for n in places for other in ["", *"0123456789ACDEFHJKMNPQRTVWXY"]
    }
    slips |= {plain[: n - 1] + plain[n] + plain[n - 1] + plain[n + 1 :] for n in places[1:]}
    for slip in slips - {plain} | {"", "lantern", "ñ" * 15, CODE * 100_000}:
        with pytest.raises(ProbeError, match="That code is not right"):
            read_code(slip)


def test_like_words_get_unlike_codes():
    one, other = code_for("LANTERN", ENGLISH), code_for("LANTERS", ENGLISH)
    assert sum(a == b != "-" for a, b in zip(one, other, strict=True)) <= 2


def test_a_code_from_elsewhere_says_what_is_wrong():
    with pytest.raises(ProbeError, match="in a language that this copy"):
        read_code(code_for("CITTA", Language(**vars(ENGLISH) | {"code": "it_IT"})))
    with pytest.raises(ProbeError, match=r"(?i)blank"):
        read_code(code_for("LAN.TERN", ENGLISH))


def test_a_friends_rack_resumes_however_its_code_is_typed_and_is_no_daily_rack(files):
    play(open_friends(CODE, files), "AZ")
    assert open_friends(CODE.lower().replace("-", " "), files).view.misses == 1
    assert files.days("en_US") == {}
