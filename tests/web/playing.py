"""Plays from what a page shows, by taps alone, in any browser."""

import time

LOOK = """
    const all = (selector) => Array.from(document.querySelectorAll(selector));
    const screen = document.querySelector("main")?.dataset;
    return {
        screen: screen?.screen,
        move: Number(screen?.move ?? -1),
        asking: all(".dock:not([inert]) .key[aria-disabled=false]").length > 0,
        selected: all(".key[aria-pressed=true]").length > 0,
        target: document.querySelector(".aimed h2")?.textContent,
        rack: document.querySelector(".aimed .rack")?.getAttribute("aria-label"),
        refused: all(".refused").map((key) => key.dataset.key),
        glowing: all(".glowing").map((key) => key.dataset.key),
        totals: all(".player .total").length,
        scores: all(".score").map((score) => Number(score.textContent.replace("−", "-"))),
    };
"""
COMMON_FIRST = "EARIOTNSLCUDPMHGBFYWKVXZJQ."
_PATIENCE = 240


def take_a_step(phone, words, *, child=False):
    """One tap, if one is wanted. `words` are those it knows, by their owner's name, to keep a game short.

    A `child` knows none, chooses no card, and presses only keys that glow.
    """
    seen = phone.look()
    if seen["screen"] == "choosing":
        assert not child
        phone.touch(".offer")
    elif seen["screen"] == "table" and seen["asking"] and seen["selected"]:
        phone.touch(".primary")
    elif child:
        if seen["glowing"]:
            phone.touch(".glowing")
    elif seen["screen"] == "table" and seen["asking"]:
        shown = zip(words.get(seen["target"], ""), seen["rack"].partition(": ")[2].split(", "), strict=False)
        known = [card for card, face in shown if face == "hidden"]
        card = next(card for card in [*known, *COMMON_FIRST] if card not in seen["refused"])
        phone.touch(f'[data-key="{card}"]')
    return seen


def play_until(condition, phones, words, meanwhile=lambda: None, child=None):
    """Returns what each phone showed once the condition held for them all."""
    deadline = time.monotonic() + _PATIENCE
    while not all(map(condition, seen := [take_a_step(p, words, child=p is child) for p in phones])):
        assert time.monotonic() < deadline, f"The game is stuck: {seen}"
        meanwhile()
        time.sleep(0.02)
    return seen


def play_out(phones, words, meanwhile=lambda: None):
    """Returns the scores that each phone ends with, highest first."""
    ends = play_until(lambda seen: seen["screen"] == "results", phones, words, meanwhile)
    return [seen["scores"] for seen in ends]


def from_the_menu(phone, name):
    phone.tap(".menu")
    phone.press("Players")
    phone.press(name)
