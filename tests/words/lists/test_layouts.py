"""Lists laid out as published ones are. Made-up words cannot have come from a meaning."""

import pytest

from probe_desktop.words.lists.columns import UnclearColumn
from tests.words.lists.reading import read, skips_of, words_of

MEANINGS = {"FLORBIN": "a small boat, dinghy", "SNARVEL": "to grumble, mutter, sulk", "QUANDIT": "puzzle"}
WORDS = tuple(MEANINGS)
ROWS = [
    *(
        f"{{w}}{mark}{{m}}"
        for mark in (" - ", "—", ": ", " : ", " = ", ". ", " / ", "\t", "      ", ";", "|")
    ),
    "{w} ({m})",
    "{w} (n.) {m}",
    "{w} /ˈflɔːbin/ (noun) - {m}",  # noqa: RUF001
    "{w}     [flobin]    n. {m}",
    "{w}, der - {m}",
    "to {w} sth. = {m}",
    "{n}. ¡{w}! – {m}",
    "{n}.\t{w}\t{m}",
    "{n}   {w}   {m}",
    "\uf0fc {w}: {m}",
    "- [ ] **{w}:** {m}",
    "* [{w}](https://example.org/{w}) - {m}",
    '{w},"{m}"',
    "{w}|verb|{m}",
    "{w}\t{m}\tThe {w} is here.",
    '<b>{w}</b><br>;"<div>\n{m}&nbsp;\n</div>"',
    "  <tr>\n    <td><b>{w}</b></td>\n    <td>{m}</td>\n  </tr>",
    "{w}\n{m}\n",
    "{w}: {m}\nExample: Yes, indeed.",
    '{{"word": "{w}", "definition": "{m}"}}',
]
TABLES = {
    "# Week 3\n\nLearn these, please.\n\n| # | Term | Class | What it means |\n|:-|:-|:-|-:|\n": (
        "| {n} | **{w}** | noun | {m} |"
    ),
    "Spell | Clue\n--- | ---\n": "{w} | {m}",
    "Word - Meaning\n": "{w} - {m}",
    "Word     Meaning\n----     -------\n": "{w}  {m}",
    "headword,pos,definition\n": "{w},noun,{m}",
    "Spelling;;\nNo;Word;Clue\n": "{n};{w};{m}",
    "Definition\tWord\n": "{m}\t{w}",
    "Meaning,Word\n": '"{m}",{w}',
    "Front\tBack\n": "{w}\t{m}",
    "#separator:tab\n#html:true\n": "{w}\t{m}",
    "<h1>Week 3</h1><table><tr><th>Clue<th>Word\n": "<tr><td>{m}<td>{w}",
}


def filled(row):
    entries = enumerate(MEANINGS.items(), 1)
    return "\n".join(row.format(n=number, w=word.lower(), m=meaning) for number, (word, meaning) in entries)


@pytest.mark.parametrize(("top", "row"), [*(("", row) for row in ROWS), *TABLES.items()])
def test_a_word_is_read_with_its_meaning(top, row):
    found = read(top + filled(row))
    assert (found.words, found.meanings) == (WORDS, MEANINGS)


@pytest.mark.parametrize("row", ["{m} - {w}", "{m}: {w}", "{m} ({w})", "{m}\t{w}", '"{m}",{w}', "{m}\n{w}\n"])
def test_words_after_their_meanings_are_read_once_we_have_asked(row):
    with pytest.raises(UnclearColumn):
        read(filled(row))
    found = read(filled(row), words=(1,))
    assert (found.words, found.meanings) == (WORDS, MEANINGS)


@pytest.mark.parametrize(
    "text",
    [
        "florbin, snarvel, quandit.",
        "Spelling words\n\"florbin\"; “snarvel”; 'quandit'",
        "Boats\n\nWord\nflorbin # hard, this one\nsnarvel\n# from school\nquandit",
        "```text\n1. florbin\n2 snarvel\n3) quandit\n```",
        "der Florbin, -e\ndie Snarvel, ¨-\ndas Quandit, -ü, er",
        "LE FLORBIN\nLa snarvel\nL’quandit\nLOS ANGELES",
        "to florbin\nsnarvel(e) ✓\nquandit¹ v., n. A2",
        "Name: Robin\nflorbin\nsnarvel\nquandit\nPractise each night, please!",
        "Class four, spring\nSpell,Points\nflorbin,n/a\nsnarvel,2\nSpell,Points\nquandit,3\nTotal,5",
        "Word,Example\nflorbin,We rowed it\nsnarvel,Never do it\nquandit,It was hard",
        "florbin\tWe row a florbin.\nsnarvel\tNever snarvel at me.\nquandit\tIt was hard.",
        "4\nflorbin/SM\nsnarvel/DGS\tpo:verb\nquandit\nFBQX",
        "The {{c1::florbin}} sank.\tboat\nThey {{c1::snarvel::verb}} at a {{c2::quandit}}.\tgrumble",
        '["florbin", "snarvel", "quandit"]',
        '{"florbin": 1, "snarvel": 20, "quandit": true}',
        '{"description": "Odd words.", "things": ["florbin", "snarvel", "quandit"]}',
        '{"list": [{"id": 1, "word": "florbin"}, {"word": "snarvel"}, {"word": "quandit"}]}',
    ],
)
def test_nothing_else_is_taken_for_a_word_or_a_meaning(text):
    found = read(text, "de_DE")
    assert (found.words, found.meanings) == (WORDS, {})


@pytest.mark.parametrize(
    ("text", "columns", "words"),
    [
        ("cat,chat\ndog,chien", (1,), "CHAT CHIEN"),
        ("Word,Mot\ncat,chat\ndog,chien", (0,), "CAT DOG"),
        ("Meaning,Name\ndessert,ice cream\nmammal,sea lion\nbird,barn owl\npet,cat", (1,), "CAT"),
        ("cat    chat\ndog    chien", (0,), "CAT DOG"),
        ("sea lion\tmammal\nice cream\tdessert\ncat\tpet", (0,), "CAT"),
        ("cat, dog, fish\nhen; owl, fox", (), "CAT DOG FISH HEN OWL FOX"),
        ("1. cat\t3. hen\n2. dog\t4. owl", (), "CAT HEN DOG OWL"),
        ("cat a small pet\nel gato the cat", (0,), "CAT GATO"),
        ("cat a small pet", (1,), "PET"),
        ("core crust mantle\npebble magnet", (), "CORE CRUST MANTLE PEBBLE MAGNET"),
        ("cat - dog - hen", (), "CAT DOG HEN"),
        ("1. cat 2. dog 3. hen", (), "CAT DOG HEN"),
        ("Pets: cat, dog, fish\nFood: pie, jam and egg", (1,), "CAT DOG FISH PIE JAM EGG"),
        ("Week 3: un chat, une poule", (), "CHAT POULE"),
        ("1. Animals:\n\t* cat\n\t* dog\n2. Food:\n\t* pie", (1,), "CAT DOG PIE"),
        ('{"cat": ["pet", "pal"], "dog": ["hound"]}', (0,), "CAT DOG"),
    ],
)
def test_where_the_words_could_be_in_several_places_we_ask(text, columns, words):
    with pytest.raises(UnclearColumn):
        read(text)
    assert words_of(read(text, words=columns)) == words


def test_the_groups_of_a_json_file_are_not_taken_for_its_words():
    text = '{"Farben": {"das Rot": "the red", "das Blau": "the blue"}, "Haus": {"die Tür": "a front door"}}'
    with pytest.raises(UnclearColumn):
        read(text, "de_DE")
    found = read(text, "de_DE", words=(1,))
    assert list(found.meanings.values()) == ["the red", "the blue", "a front door"]
    assert found.words == read("Rot\nBlau\nTür", "de_DE").words


def test_both_lines_of_a_skipped_pair_are_listed():
    found = read(filled("{w}\n{m}\n") + "\nsea lion\na big seal")
    assert (found.words, [skipped.line for skipped in found.skipped]) == (WORDS, [10, 11])


def test_a_list_of_translations_can_be_turned_round():
    text = "dog - el perro\ncat - el gato"
    assert read(text).meanings == {"DOG": "el perro", "CAT": "el gato"}
    assert read(text, words=(1,)).meanings == {"PERRO": "dog", "GATO": "cat"}


def test_a_column_headed_by_a_language_gives_the_meanings():
    found = read(
        "| FR | EN | IPA | Example |\n|---|---|---|---|\n| manger | to eat | mɑ̃ʒe | Je mange tôt. |\n"  # noqa: RUF001
        "| un voisin / une voisine | a neighbour | vwazɛ̃ | Elle est là. |\n"
        "| le pain | bread | pɛ̃ | Il est bon. |",
        "fr_FR",
    )
    assert found.meanings == {"MANGER": "to eat", "VOISIN": "a neighbour", "PAIN": "bread"}


def test_a_word_with_two_forms_gives_its_first_and_never_its_meaning():
    found = read("- **noir(e)**: black\n- **beau/belle**: lovely\n- **rose**: pink", "fr_FR")
    assert found.meanings == {"NOIR": "black", "BEAU": "lovely", "ROSE": "pink"}
    assert skips_of(found) == [(2, "belle", "Only the first form of a word is taken.")]


@pytest.mark.parametrize("row", ["{n}.\t{w}", "{n}\t{w}", "{n}. {w}"])
def test_words_may_follow_the_numbered_ones(row):
    found = read(filled(row) + "\nExtra\nzorp")
    assert (found.words, skips_of(found)) == ((*WORDS, "ZORP"), [(4, "Extra", "A title or a heading.")])


def test_the_fields_of_a_worksheet_are_not_its_words():
    found = read("Class: Otters\nTeacher: Robin\n\n" + filled("{n}. {w}"))
    assert (found.words, [skipped.line for skipped in found.skipped]) == (WORDS, [1, 2])


@pytest.mark.parametrize("title", ["Vocabulary: Unit 4", "Vocabulaire - leçon 12", "Science: Boats"])
@pytest.mark.parametrize("row", ["{w}: {m}", "{w} - {m}", "{w}"])
def test_a_title_in_two_parts_is_not_a_word_and_its_meaning(title, row):
    found = read(f"{title}\n{filled(row)}")
    assert (found.words, [skipped.line for skipped in found.skipped]) == (WORDS, [1])


@pytest.mark.parametrize("text", ["Cat: A pet\nDog: A pal", "Cat - a pet\nDog - a pal"])
def test_a_lessons_title_is_found_among_capitals(text):
    assert words_of(read(f"Vocabulary: Unit 4\n{text}")) == "CAT DOG"


def test_the_settings_of_a_libreoffice_dictionary_are_not_its_words():
    found = read("OOoUserDict1\nlang: en-US\ntype: positive\n---\n" + filled("{w}"))
    assert (found.words, [skipped.line for skipped in found.skipped]) == (WORDS, [1, 2, 3, 4])


@pytest.mark.parametrize(
    "text",
    [
        "florbin - a boat that carries\nfish, crabs, nets\nsnarvel - moan in the\ndark\nquandit",
        "florbin - a small boat\n    dinghy\nsnarvel - to grumble\nquandit - a puzzle",
        "florbin\na small boat\nsnarvel\nto moan and sulk\nzorp\ndin\nquandit\na hard riddle",
        "Meaning,Word\na boat,florbin\na moan,snarvel\na din, racket,zorp\na riddle,quandit",
        "| Word | Clue |\n|-|-|\n" + filled("| {w} | {m} |") + "\n\n| Clue | Word |\n|-|-|\n| din | zorp |",
    ],
)
def test_a_meaning_that_strays_into_the_words_place_is_not_taken(text):
    assert read(text).words == WORDS


@pytest.mark.parametrize(("between", "blank"), [("\t", ""), (",", ","), (" - ", "")])
def test_only_the_hard_words_need_a_meaning(between, blank):
    found = read(f"Boats\nflorbin{blank}\nsnarvel{between}to moan and sulk\nquandit{blank}")
    assert (found.words, found.meanings) == (WORDS, {"SNARVEL": "to moan and sulk"})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Cat\tA small furry pet\ndog\ta loyal pal\nhen\ta farm bird", "CAT DOG HEN"),
        ("bird\nword\nherd", "BIRD WORD HERD"),
        ("Wort;Satz\nSumme;Die Summe ist 3\nHaus;Ein Haus", "SUMME HAUS"),
        ("cat\nsea lion\ndog\nice cream\nhen", "CAT DOG HEN"),
    ],
)
def test_no_real_word_is_lost(text, words):
    assert words_of(read(text)) == words


def test_what_is_skipped_says_where_and_why():
    assert skips_of(read("Word,Set\nzorp,pet\nice cream,food\n\nZORP,pal\nr2d2,toy\n,odd")) == [
        (1, "Word Set", "A title or a heading."),
        (2, "pet", "All of column 2 is left out."),
        (3, "ice cream", "More than one word."),
        (5, "ZORP", "Already in the list."),
        (6, "r2d2", "There is no card for “2”."),
        (7, "odd", "No word to take here."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Word,Meaning,Example sentence\nflorbin,a boat,We row a florbin, slowly.\nsnarvel,to sulk,",
        "Mot;Phrase d’exemple;Sens\nflorbin;We row a florbin, slowly.;a boat\nsnarvel;;to sulk",
        "florbin\ta small boat\tWe row a florbin, slowly.\nsnarvel\tto sulk a lot\t",
        '[{"word": "florbin", "example": "We row a florbin, slowly."}, {"word": "snarvel"}]',
    ],
)
def test_a_column_of_examples_is_kept(text):
    found = read(text)
    assert (found.words, list(found.examples)) == (WORDS[:2], ["FLORBIN"])
    assert found.examples["FLORBIN"].replace(", ", ",") == "We row a florbin,slowly."
    assert [skipped for skipped in found.skipped if "column" in str(skipped.why)] == []
