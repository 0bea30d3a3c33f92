"""What hosts and guests say, beside the requests, commands and views of `table`."""

from typing import Annotated

from msgspec import Meta

from probe_desktop.lan.protocol import limits
from probe_desktop.lan.protocol.advice import Query
from probe_desktop.phrases import SOURCE_LANGUAGE
from probe_desktop.storage.header import Face, Header, TableId
from probe_desktop.table.commands import Command
from probe_desktop.table.plan import Name
from probe_desktop.table.room import Room, Seconds
from probe_desktop.table.seat import Message, Refused, Request, Update

ChatText = Annotated[str, Meta(max_length=limits.CHAT_LENGTH)]
Features = Annotated[tuple[str, ...], Meta(max_length=limits.FEATURES)]


class Hello(Message, frozen=True, kw_only=True):
    """The guest makes up its own token, so that a lost answer cannot lose its seat."""

    protocol: int
    name: Name
    token: Annotated[str, Meta(min_length=16, max_length=128)]
    code: Annotated[str, Meta(max_length=limits.CODE_LENGTH)] = ""
    watch: bool = False
    animates: bool = False  # it will say `shown`, and the table should wait for that
    features: Features = ()
    person: Annotated[str, Meta(max_length=128)] = ""  # their device's secret, a space, and their own
    language: Annotated[str, Meta(max_length=16)] = SOURCE_LANGUAGE  # for `advice`
    face: Face = ""


class Say(Message, frozen=True):
    text: ChatText


class React(Message, frozen=True):
    """To the host, and from it to everyone with the sender's `face`."""

    emoji: Face
    face: Face = ""


class Leave(Message, frozen=True):
    """Gives up a seat that would otherwise be kept."""


class Greeting(Message, frozen=True):
    protocol: int
    table: TableId
    name: Name
    needs_code: bool
    features: Features = ()


class Began(Message, frozen=True, kw_only=True):
    """A game begins, or is rejoined. A computer guest should keep the two pauses, as the host's own do."""

    game: Annotated[int, Meta(ge=0, lt=2**31)]
    header: Header
    players: tuple[int, ...]
    question_pause: Seconds
    interrupt_pause: Seconds
    more_words: bool = False  # the host allows words that it does not send


class Finished(Message, frozen=True):
    record: str


class Chat(Message, frozen=True):
    name: Name
    text: ChatText
    watching: bool = False  # said by a spectator
    id: str = ""  # by which a phone knows a line that it is sent again


class Unsay(Message, frozen=True):
    """These lines of the chat are taken away."""

    ids: tuple[str, ...]


class Beat(Message, frozen=True):
    pass


class Bye(Message, frozen=True):
    code: str
    reason: ChatText


ToHost = Hello | Say | React | Leave | Command | Query | Request
ToGuest = Greeting | Room | Began | Update | Refused | Finished | Chat | Unsay | React | Beat | Bye
