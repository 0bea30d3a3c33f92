"""What a race tells one screen: a racer, a watcher or the stage."""

from msgspec import Struct

from probe_desktop.game.cards import BLANK, SLOT_VALUES
from probe_desktop.phrases import Phrase, Text, joined, one_line
from probe_desktop.story.figures import dotted, quoted_card, signed
from probe_desktop.story.sentences import who_won
from probe_desktop.table.racing.course import Stretch
from probe_desktop.table.racing.view import Own, Racer, RaceView
from probe_desktop.words.language import load_language

TEAMS = (
    Phrase("Red team"),
    Phrase("Blue team"),
    Phrase("Gold team"),
    Phrase("Purple team"),
    Phrase("Green team"),
    Phrase("Pink team"),
)
_MOST_NAMED = 3
PAUSED = Phrase("The race is paused.")
HOW_TO_RACE = Phrase("Pick letters to uncover the word. Spell it first for the most points.")
RULES_OF_A_RACE = joined(
    HOW_TO_RACE,
    Phrase("In each beat you may pick one letter and try one spelling. A mistake costs nothing."),
    Phrase("The right letter that most people picked is turned up for everyone."),
)


class Place(Struct, frozen=True):
    name: Text
    colour: int
    face: str
    points: int


class RaceStory(Struct, frozen=True, kw_only=True):
    progress: Text
    headline: Text
    note: Text = ""
    news: Text = ""  # what the room's last picks did
    finds: Text = ""  # own picks that are in the word, and still hidden
    question: Text = ""  # over the rack, until there is a clue
    warning: Text = ""
    spoken: Text = ""  # where a voice should not read the headline as it stands
    letters: str = ""  # the keys to pick from
    slot_values: tuple[int, ...] = SLOT_VALUES
    may_pick: bool = False
    may_spell: bool = False
    spell: Text = ""  # the button's text
    places: tuple[Place, ...] = ()
    teams: tuple[Place, ...] = ()


def race_story(view: RaceView, language: str, *, held: bool) -> RaceStory:
    progress = Phrase("Word {number} of {count}", number=view.word, count=view.words) if view.word else ""
    own, places, teams = view.you, tuple(map(_place, view.top)), tuple(map(_place, view.teams))
    if view.stretch is Stretch.OVER:
        note = Phrase("You scored {points} {points:point|points}.", points=own.racer.points) if own else ""
        return RaceStory(progress="", headline=_crowning(view), note=note, places=places, teams=teams)
    if view.stretch is Stretch.REVEALED:
        headline = Phrase("The word was {word}.", word=view.rack.strip(BLANK))
        note = (
            Phrase("You won {points} {points:point|points} with it.", points=own.earned)
            if own and own.earned
            else ""
        )
        spoken = Phrase("The word was {word}.", word=view.rack.strip(BLANK).lower())
        return RaceStory(
            progress=progress, headline=headline, spoken=spoken, note=note, places=places, teams=teams
        )
    if view.stretch is not Stretch.WORD:
        return RaceStory(progress="", headline=Phrase("Get ready to race!"), note=HOW_TO_RACE)
    racing = own is not None and not (own.has_it or held)
    finds = (
        "".join(card for card, points in own.picked.items() if points and card not in view.rack)
        if own
        else ""
    )
    return RaceStory(
        progress=progress,
        headline=PAUSED if held else _instruction(view, own),
        note=_own_news(own) if own else "",
        news=_rooms_news(view),
        finds=Phrase("You know that it has {cards}.", cards=" ".join(dotted(finds)))
        if finds and racing
        else "",
        question=Phrase("What is the word?"),
        warning=Phrase("Last beat!") if view.last_beat else "",
        letters=load_language(language).alphabet.letters + BLANK * view.blanks,
        may_pick=racing and own is not None and not own.pick,
        may_spell=racing and own is not None and not own.has_spelled,
        spell=Phrase("Spell it for {points}", points=view.worth),
    )


def struck_out(view: RaceView) -> Text:
    return Phrase("Not in it: {cards}", cards=" ".join(dotted(view.struck))) if view.struck else ""


def turnout(view: RaceView) -> Text:
    """For the stage."""
    racing = sum(not (listed.away or listed.has_it) for listed in view.everyone)
    if not any(not listed.away for listed in view.everyone):
        return Phrase("Waiting for the racers to come back")
    return (
        Phrase("{count} of {total} {count:has|have} picked", count=racing - view.awaited, total=racing)
        if racing
        else ""
    )


def worth(view: RaceView) -> Phrase:
    if any(listed.has_it for listed in view.everyone):
        return Phrase("Got it · now worth {points}", points=view.worth)
    return Phrase("Spell it now for {points}", points=view.worth)


def _place(racer: Racer) -> Place:
    name = one_line(racer.name) if racer.name or racer.team is None else TEAMS[racer.team]
    return Place(name, racer.colour, racer.face, racer.points)


def _crowning(view: RaceView) -> Text:
    if teams := [team for team in view.teams if team.points == view.teams[0].points]:
        if len(teams) > 1:
            return Phrase("{count} teams share the win!", count=len(teams))
        return Phrase("{name} wins!", name=_place(teams[0]).name)
    if view.winners > _MOST_NAMED:
        return Phrase("{count} racers share the win!", count=view.winners)
    names = [one_line(racer.name) for racer in view.top[: view.winners]]
    return who_won(names) if names else Phrase("The race is over.")


def _instruction(view: RaceView, own: Own | None) -> Phrase:
    if own and own.has_it:
        return Phrase("You got it! {points}", points=signed(own.earned))
    if own and own.has_spelled:
        return Phrase("Wait for the next beat.") if own.pick else Phrase("You can still pick a letter.")
    if view.last_beat:
        return Phrase("Last chance to spell it!")
    return Phrase("Know the word? Spell it!") if own and own.pick else Phrase("Pick a letter, or spell it")


def _own_news(own: Own) -> Text:
    if own.has_it:
        return Phrase("Cheer the others on.")
    if own.has_spelled:
        return Phrase("It is not {word}. That costs nothing.", word=own.wrong[-1] if own.wrong else "")
    if own.pick:
        return Phrase("You picked {card}.", card=quoted_card(own.pick))
    if points := own.picked.get(own.just_picked):
        return Phrase(
            "Your pick, {card}, is in it: {points}", card=quoted_card(own.just_picked), points=signed(points)
        )
    return (
        Phrase("Your pick, {card}, is not in it.", card=quoted_card(own.just_picked))
        if own.just_picked
        else ""
    )


def _rooms_news(view: RaceView) -> Phrase:
    return joined(
        Phrase("The room found {card}.", card=quoted_card(view.turned_up)) if view.turned_up else "",
        Phrase("{card} is struck out.", card=quoted_card(view.struck_out)) if view.struck_out else "",
    )
