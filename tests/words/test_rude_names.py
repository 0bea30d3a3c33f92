import subprocess
import sys

import pytest

from probe_desktop.words.language import language_codes, load_language
from probe_desktop.words.rude_names import is_rude_name
from tests.support import ROOT

RUDE = {
    "each language": "fuck, Asshole, Connard, salope, Gilipollas, puta, Arschloch, Hurensohn",
    "a word of it": "Big Shit, Ann the bitch, hijo de puta, Jean-Merde, FuckYou, fuck69, shit!, xX_cunt_Xx",
    "case and accents": "SHIT, sHiT, Enculé, encule, CABRON, Scheiße, SCHEISSE, fück, fu\u0308ck, Coño, Möse",
    "spacing": "f u c k, F.U.C.K., fu ck, Mr S H I T, m-e-r-d-e, fu\u200bck, fu\u3164ck, ass hole",
    "look-alikes": "sh1t, a$$, b!tch, PUT4, sIut, BlTCH",
    "other shapes": "fu\u0441k, \uff46uck, \U0001f155uck, f\u1d1cck, p\xf8rn",
    "run together": "Fuckyou, gofuckyourself, Bigtits, kissmyass, SHITFACEBOY, Salepute, Putamadre, Fickdich",
    "drawn out": "fuuuuck, assss, merrrde",
}
ORDINARY = {
    "containing one": "Cassandra, Dickens, Scunthorpe, Conchita, Nigel, Pénélope, Hitchcock, Yamashita",
    "nearly joining one": "Assmann, Sexton, Dildora, Cuntz, Babitch, Montassar, Bigot, Analyst, Grandma",
    "being one": "Dick, Fanny, Phuc, Phúc, Willy, Randy, Gay, Concha, Kike, Con, Cono, Mose, Pede, Verga",
    "spelling one": "Ana L., Anu S, Wan K., Chin K, P. Rick, Li Ana L, Ana1, Cui, 455, Player 1",
    "merely never offered": "Bitte, Savage, Moro, Gypsy, Mohr, Depp, Murder Mystery, Sissy, Pine",
    "other scripts or none": "Наташа, 李明, محمد, 🙂, , ...",
}


@pytest.mark.parametrize("kind", RUDE)
def test_a_plainly_offensive_name_is_rude(kind):
    assert [name for name in RUDE[kind].split(", ") if not is_rude_name(name)] == []


@pytest.mark.parametrize("kind", ORDINARY)
def test_an_ordinary_name_is_not(kind):
    assert [name for name in ORDINARY[kind].split(", ") if is_rude_name(name)] == []


@pytest.mark.parametrize("code", language_codes())
def test_the_words_that_the_program_lays_are_not_rude(code):
    words = load_language(code).good_words_file.read_text(encoding="utf-8").split()
    assert len(words) > 3000
    rude_in_english = ["retard"] if code == "fr_FR" else []
    assert [word for word in words if is_rude_name(word)] == rude_in_english


def test_it_loads_nothing_slow():
    ask = "import sys, probe_desktop.words.rude_names as r; r.is_rude_name('Ann'); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", ask], cwd=ROOT, text=True).split())
    assert "probe_desktop.words.rude_names" in loaded
    assert not loaded & {"numpy", "enchant", "PySide6", "probe_desktop.words.speller"}
