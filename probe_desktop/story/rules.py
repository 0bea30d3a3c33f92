"""A table's rules and levels by name, and the choices of a phone that leads it."""

from probe_desktop.computer.ladder import LADDER
from probe_desktop.errors import ProbeError
from probe_desktop.game.rules import MIN_PLAYERS, preset_of
from probe_desktop.phrases import Phrase, Text, joined
from probe_desktop.storage.header import MAX_ROUNDS
from probe_desktop.story.actions import Action
from probe_desktop.story.levels import introduction
from probe_desktop.table.commands import AddComputer, SetRules
from probe_desktop.table.room import Room
from probe_desktop.words.language import language_codes, load_language

TIMER_SECONDS = (15, 30, 60, 120)
PRESET_TEXTS: dict[str, tuple[Text, Phrase]] = {
    "classic": (Phrase("Classic"), Phrase("As it came in the box, which stops at four players.")),
    "family": (Phrase("Family"), Phrase("Short words, any letters, and no penalty for a blank.")),
    "strict": (Phrase("Strict"), Phrase("No notes, and no buzzing in your own turn.")),
    "skill": (Phrase("Skill"), Phrase("No activity cards, so no luck of the draw.")),
    "1976": ("1976", Phrase("As in the later edition, a word may use any letters.")),
}
FOR_A_JUNIOR = Phrase("For a young child: pictures to hide, glowing keys, no penalties and no timer")


def rules_name(room: Room) -> Text:
    return PRESET_TEXTS[preset][0] if (preset := preset_of(room.rules)) else Phrase("House rules")


def summary_of(room: Room, *, junior: bool) -> Phrase:
    """The language of play, and whatever is unusual."""
    rules, players = room.rules, sum(seat.kind != "open" for seat in room.seats)
    unusual = {
        Phrase("{seconds} s a move", seconds=round(room.turn_seconds)): room.turn_seconds > 0 and not junior,
        Phrase("Two racks each (two players)"): rules.racks_each > 1 and players <= MIN_PLAYERS,
        Phrase("No activity cards"): not rules.activity_deck,
        Phrase("No buzzing"): not rules.interrupts,
        Phrase("No notes"): not rules.show_misses,
    }
    words = Phrase(
        "{fewest} letters or more, up to {blanks} {blanks:blank|blanks}",
        fewest=rules.min_letters,
        blanks=rules.max_blanks,
    )
    notes = (note for note, applies in unusual.items() if applies)
    return joined(
        language_name(room.language), _rounds(room), *notes, FOR_A_JUNIOR if junior else words, between=" · "
    )


def ways_to_set_the_table(room: Room) -> tuple[Action, ...]:
    presets = [Action(name, SetRules(preset=key), note=about) for key, (name, about) in PRESET_TEXTS.items()]
    languages = [Action(language_name(code), SetRules(language=code)) for code in language_codes()]
    rounds = [Action(_count_rounds(count), SetRules(rounds=count)) for count in range(1, MAX_ROUNDS + 1)]
    timers = [
        Action(Phrase("{seconds} s", seconds=s) if s else Phrase("Off"), SetRules(turn_seconds=s))
        for s in (0, *TIMER_SECONDS)
    ]
    topics = [
        _choice(Phrase("Kind of game"), presets),
        _choice(Phrase("Language of play"), languages),
        *([] if room.match and room.match.goes_on else [_choice(Phrase("Rounds in the match"), rounds)]),
        _choice(Phrase("Time for a move"), timers),
    ]
    levels = tuple(Action(introduction(rung), AddComputer(rung), note=LADDER[rung].style) for rung in LADDER)
    add = Action(Phrase("+ Computer"), None, Phrase("From the gentlest to the strongest"), answers=levels)
    has_room = any(seat.kind == "open" for seat in room.seats)
    return (
        *([add] if has_room else []),
        Action(Phrase("Rules…"), None, Phrase("Rules"), answers=tuple(topics)),
    )


def language_of_play(code: str) -> Phrase:
    return Phrase("Language of play: {language}", language=language_name(code))


def _choice(topic: Phrase, answers: list[Action]) -> Action:
    return Action(topic, None, topic, answers=tuple(answers))


def language_name(code: str) -> Text:
    try:
        return load_language(code).name
    except ProbeError:
        return Phrase("A language that this release lacks")


def _rounds(room: Room) -> Text:
    if room.match and room.match.goes_on:
        return Phrase("Round {number} of {count}", number=room.match.round + 1, count=room.match.rounds)
    return _count_rounds(room.rounds) if room.rounds > 1 else ""


def _count_rounds(count: int) -> Phrase:
    return Phrase("{count} {count:round|rounds}", count=count)
