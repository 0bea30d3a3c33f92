"""Every non-empty line is taken or listed as skipped, and text from a meaning is never taken as a word."""

import re
from itertools import count, product

from hypothesis import given, settings
from hypothesis import strategies as st

from probe_desktop.errors import ProbeError
from probe_desktop.words.lists.columns import UnclearColumn
from tests.words.lists.reading import read

# Each W becomes a word of the list, each M a word of a meaning, and each X some other word. None comes twice.
WORDS = ["W", "W", "W", "der W, -e", "to W", "**W**", "W (n.)", "W(e)", "W/X", "une X X", "X X", "X2"]
MEANINGS = [
    "M",
    "a M",
    "to M",
    "M M",
    "a M M M",
    "M, M",
    "M, M, M",
    "M; M",
    "M - M",
    "M: M, M",
    "M / M",
    "M. M.",
]
BULLETS = ["", "", "{n}. ", "{n}.\t", "- ", "• "]
TITLES = ["", "# X, X", "X X X", "Week 3", "---", "X X X, X X!"]
LINES = [f"{{b}}{{w}}{divider}{{m}}" for divider in (" - ", ": ", " = ", "—", "\t", "    ")]
TABLES = [
    ("", '{w},"{m}"'),
    ("", '{n};{w};"{m}"'),
    ("Word,Meaning", "{w},{m}"),
    ("Meaning,Word", "{m},{w}"),
    ("Clue\tWord", "{m}\t{w}"),
    ("| Word | Meaning |\n|---|---|", "| {w} | {m} |"),
    ("<table>", "<tr><td>{w}</td><td>{m}</td></tr>"),
]


@st.composite
def lists(draw):
    top, row = draw(st.sampled_from([*(("", line) for line in LINES), *TABLES]))
    bullet = draw(st.sampled_from(BULLETS))
    words = st.sampled_from([word for word in WORDS if "," not in word or "," not in row])
    entries = draw(st.lists(st.tuples(words, st.sampled_from([*MEANINGS, ""])), min_size=2, max_size=8))
    lines = [top] if top else [draw(st.sampled_from(TITLES))]
    for number, (word, meaning) in enumerate(entries, 1):
        line = row if meaning or "{b}" not in row else "{b}{w}"
        lines.append(line.format(b=bullet.format(n=number), n=number, w=word, m=meaning))
        lines += draw(st.sampled_from([[], [], [], [""], ["# X"]]))
    return named("\n".join(lines))


def named(text):
    endings = ("".join(letters) for letters in product("bcdfgklmpr", repeat=3))
    return re.sub(r"\b[WMX](?![a-z])", lambda mark: f"{mark[0].lower()}u{next(endings)}", text)


def lines_lost(text, found):
    taken = " ".join([*found.words, *found.meanings.values()]).lower()
    skipped = {entry.line for entry in found.skipped}
    lines = zip(count(1), text.split("\n"))
    return [
        line
        for number, line in lines
        if re.sub(r"<\w+>|[\s,;|]", "", line)  # a row of empty cells is empty
        and number not in skipped
        and not any(name in taken for name in re.findall(r"[wmx]u[a-z]{3}", line))
    ]


@settings(max_examples=500)
@given(lists())
def test_no_line_is_lost_and_no_meaning_becomes_a_word(text):
    try:
        try:
            found = read(text)
        except UnclearColumn as question:
            found = read(text, words=(1,) if question.choice.numbered else (0,))
    except ProbeError as refusal:
        assert re.search("No words found|That column has no words", str(refusal))
        assert not re.search(r"(?m)^wu\w+(?: - |\t|$)", text), "a plain word was there to take"
    else:
        assert lines_lost(text, found) == []
        assert [word for word in found.words if word.startswith("MU")] == []


PIECES = [
    "W",
    "W",
    "W",
    " ",
    "  ",
    "\n",
    "\n",
    "\n\n",
    ",",
    ";",
    "\t",
    " - ",
    ": ",
    "|",
    "1. ",
    "#",
    "/",
    "---",
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from([None, (), (0,), (1,)]))
def test_no_line_of_any_text_is_lost_whatever_the_answer(pieces, columns):
    text = named("".join(piece.replace("W", " W ") for piece in pieces).replace("  W", " W"))
    try:
        found = read(text, words=columns)
    except ProbeError as refusal:
        assert str(refusal).startswith("list")
    else:
        assert lines_lost(text, found) == []
