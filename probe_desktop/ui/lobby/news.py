"""What the strip says of a room."""

from collections.abc import Iterator

from probe_desktop.lan.protocol.messages import Room
from probe_desktop.phrases import one_line
from probe_desktop.ui.kit.levels import round_name
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.play.screen import PlayScreen


def awaited_badge(play: PlayScreen) -> int | None:
    shown = play.shown
    return (
        play.models.header.badges[shown.away[0]]
        if shown and shown.away and not shown.public.winners
        else None
    )


def waiting_for(room: Room, badge: int) -> str:
    if name := "".join(one_line(seat.name) for seat in room.seats[badge : badge + 1]):
        return tr("Waiting for {name} to come back.", name=name)
    return tr("Waiting for someone to take the open seat.")


def standing_news(room: Room, play: PlayScreen) -> Iterator[str]:
    if play.shown and play.shown.public.winners:
        yield from _who_is_ready(room)
        return
    yield round_name(play.models.header.match)
    for seat in room.seats:
        if seat.stand_in and seat.name:
            yield tr("The computer plays for {name}", name=one_line(seat.name))


def _who_is_ready(room: Room) -> Iterator[str]:
    ready = [one_line(seat.name) for seat in room.seats if seat.ready]
    unready = [one_line(seat.name) for seat in room.seats if seat.ready is False]
    if ready:
        yield tr("Ready: {names}", names=", ".join(ready))
    if ready and unready:
        yield tr("Not yet: {names}", names=", ".join(unready))
