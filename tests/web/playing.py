"""Plays from what a page shows, by taps alone, in any browser."""

import time

LOOK = """
    const usable = (selector) => document.querySelector(`${selector}:not([aria-disabled=true], [inert] *)`);
    const screen = document.querySelector("main")?.dataset;
    return {
        screen: screen?.screen,
        move: Number(screen?.move ?? -1),
        asking: !!usable(".key"),
        target: document.querySelector(".aimed h2")?.textContent,
        rack: document.querySelector(".aimed .rack")?.getAttribute("aria-label"),
        refused: Array.from(document.querySelectorAll(".refused"), (key) => key.dataset.key),
        scores: Array.from(document.querySelectorAll(".score"), (score) => Number(score.textContent.replace("−", "-"))),
    };
"""
COMMON_FIRST = "EARIOTNSLCUDPMHGBFYWKVXZJQ."
_PATIENCE = 150


def take_a_step(phone, words):
    """`words` are those that it knows, by their owner's name. They keep a game short."""
    seen = phone.look()
    if seen["screen"] == "choosing":
        phone.tap(".offer")
    elif seen["screen"] == "table" and seen["asking"]:
        shown = seen["rack"].partition(": ")[2].split(", ")
        known = [card for card, face in zip(words.get(seen["target"], ""), shown, strict=False) if card != face]
        phone.spell(next(card for card in [*known, *COMMON_FIRST] if card not in seen["refused"]))
        phone.tap(".primary")
    else:
        return
    until(lambda: phone.look()["move"] != seen["move"])


def play_out(phones, words, meanwhile=lambda: None):
    """Returns the scores that each phone ends with, highest first."""

    def over():
        meanwhile()
        for phone in phones:
            take_a_step(phone, words)
        return all(phone.look()["screen"] == "results" for phone in phones)

    until(over)
    return [phone.look()["scores"] for phone in phones]


def until(condition):
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "The game is stuck."
        time.sleep(0.005)
