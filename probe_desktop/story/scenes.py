"""What a stage says in large type, one thing at a time. A scene's rack is the one that it is about."""

from typing import NamedTuple

from probe_desktop.game import events as ev
from probe_desktop.game.cards import BLANK
from probe_desktop.game.view import PublicView
from probe_desktop.phrases import Phrase, Text
from probe_desktop.storage.header import Emblem, Header, identity
from probe_desktop.story.activity import face_of
from probe_desktop.story.figures import dotted
from probe_desktop.story.results import crowning
from probe_desktop.story.sentences import sentence_for, who_won
from probe_desktop.story.situation import situation_in, stakes_in
from probe_desktop.table.match import after_round, champions
from probe_desktop.table.seat import Update

DRUM_ROLL = Phrase("And the scores are…")


class Scene(NamedTuple):
    headline: Text
    speaker: Emblem | None = None
    listener: Emblem | None = None
    note: Text = ""
    pill: Text = ""
    stress: str = ""  # the part of the headline that stands out
    spoken: Text = ""  # where a voice should not read the headline as it stands


class Finisher(NamedTuple):
    name: Text
    emblem: Emblem
    points: int


class Podium(NamedTuple):
    headline: Text
    finishers: tuple[Finisher, ...]  # the best first


def question(event: ev.Asked, header: Header, stakes: Text = "") -> Scene:
    owner, emblems = header.names[event.target], header.emblems
    asked = Phrase("“{name}, any {letter}?”", name=owner, letter=event.card)
    headline = Phrase("“{name}, any blank?”", name=owner) if event.card == BLANK else asked
    return Scene(headline, emblems[event.player], emblems[event.target], pill=stakes, stress=event.card)


def guess(event: ev.Interrupted, header: Header) -> Scene:
    name, word = header.names[event.target], dotted(event.cards)
    return Scene(
        Phrase("“{name}, is it {word}?”", name=name, word=word),
        header.emblems[event.player],
        header.emblems[event.target],
        Phrase("{name} buzzed!", name=header.names[event.player]),
        stress=word,
        spoken=Phrase("“{name}, is it {word}?”", name=name, word=event.cards.strip(BLANK).lower()),
    )


def giving_up(owner: int, header: Header) -> Scene:
    """For a card that an activity card calls for."""
    return Scene(Phrase("{name} is turning up a card.", name=header.names[owner]), header.emblems[owner])


def word_won(event: ev.Scored, owner: int, header: Header) -> Scene:
    """By a buzz, or by its last card."""
    name = header.names[event.player]
    headline = (
        Phrase("{name} got it!", name=name)
        if event.source is ev.Source.INTERRUPT
        else Phrase("{name} found the last card!", name=name)
    )
    return Scene(
        headline, header.emblems[event.player], note=Phrase("{name}’s word", name=header.names[owner])
    )


def new_leader(player: int, header: Header) -> Scene:
    return Scene(Phrase("{name} takes the lead!", name=header.names[player]), header.emblems[player])


def drawing(player: int, header: Header) -> Scene:
    return Scene(Phrase("{name} draws a card", name=header.names[player]), header.emblems[player])


def last_turns(event: ev.LastRoundsBegan, header: Header) -> Scene:
    return Scene(Phrase("The last turns!"), header.emblems[event.survivor], note=sentence_for(event, header))


def unveiling(owner: int, header: Header) -> Scene:
    return Scene(Phrase("What was {name} hiding?", name=header.names[owner]), header.emblems[owner])


def refused(cards: str) -> Text:
    """What an owner has said “no” to. Under a new question, it must not read like the answer."""
    return Phrase("Tried before: {cards}", cards=" ".join(dotted(cards))) if cards else ""


def podium_of(header: Header, public: PublicView) -> Podium:
    finishers = map(Finisher, header.names, header.emblems, public.scores)
    headline = who_won([header.names[player] for player in public.winners])
    return Podium(headline, tuple(sorted(finishers, key=lambda finisher: -finisher.points)))


def podium_of_the_match(header: Header, public: PublicView) -> Podium | None:
    """None for a game by itself, and for a first round, whose scores are the totals."""
    match = after_round(header, public, ())
    if not match.rounds or (match.round == 1 and match.goes_on):
        return None
    badges = dict(zip(map(identity, header.players), header.badges, strict=True))
    finishers = (Finisher(t.name, Emblem(badges.get(identity(t), 0), t.face), t.points) for t in match.totals)
    so_far = Phrase("The totals after round {number} of {count}", number=match.round, count=match.rounds)
    return Podium(crowning([total.name for total in champions(match)]) or so_far, tuple(finishers))


def between_questions(update: Update, header: Header, tip: Text) -> Scene:
    """Who is awaited, and the one line that matters most."""
    public, now = update.public, situation_in(update, header)
    face = face_of(public.card, public.turn, header) if public.card else None
    promised = face.text if face and (public.extra_turn or public.multiplier > 1) else ""
    speaker = header.emblems[now.awaited[0]] if len(now.awaited) == 1 else None
    return Scene(now.headline, speaker, note=now.detail or tip or promised or stakes_in(public))
