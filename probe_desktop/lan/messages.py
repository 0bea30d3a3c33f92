"""What hosts and guests say, beside the requests and notices of `table.seat`."""

import unicodedata
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from probe_desktop.game.rules import MAX_PLAYERS, Rules
from probe_desktop.lan import limits
from probe_desktop.storage.header import MAX_NAME_LENGTH, Header
from probe_desktop.table.seat import Message, Refused, Request, Update

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
ChatText = Annotated[str, Meta(max_length=limits.CHAT_LENGTH)]
TableId = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
Seconds = Annotated[float, Meta(ge=0, le=3600)]
SeatKind = Literal["open", "here", "guest", "computer"]


class Hello(Message, frozen=True, kw_only=True):
    """The guest makes up its own token, so that a lost answer cannot lose its seat."""

    protocol: int
    name: Name
    token: Annotated[str, Meta(min_length=16, max_length=128)]
    code: Annotated[str, Meta(max_length=limits.CODE_LENGTH)] = ""
    watch: bool = False
    animates: bool = False  # it will say `shown`, and the table should wait for that


class Say(Message, frozen=True):
    text: ChatText


class Greeting(Message, frozen=True):
    protocol: int
    table: TableId
    name: Name
    needs_code: bool


class RoomSeat(Struct, frozen=True):
    kind: SeatKind
    name: Name
    away: bool = False
    stand_in: bool = False


class Room(Message, frozen=True, kw_only=True):
    """Who is at the table, and what they will play. A seat's index is its player's badge."""

    name: Name
    playing: bool  # false in the lobby
    seats: Annotated[tuple[RoomSeat, ...], Meta(min_length=MAX_PLAYERS, max_length=MAX_PLAYERS)]
    your_seat: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] | None
    watching: Annotated[tuple[Name, ...], Meta(max_length=limits.CONNECTIONS)]
    language: Annotated[str, Meta(max_length=16)]
    rules: Rules
    turn_seconds: Seconds


class Began(Message, frozen=True, kw_only=True):
    """A game begins, or is rejoined. A computer guest should keep the two pauses, as the host's own do."""

    game: Annotated[int, Meta(ge=0, lt=2**31)]
    header: Header
    players: tuple[int, ...]
    question_pause: Seconds
    interrupt_pause: Seconds


class Finished(Message, frozen=True):
    record: str


class Chat(Message, frozen=True):
    name: Name
    text: ChatText


class Beat(Message, frozen=True):
    pass


class Bye(Message, frozen=True):
    code: str
    reason: ChatText


ToHost = Hello | Say | Request
ToGuest = Greeting | Room | Began | Update | Refused | Finished | Chat | Beat | Bye

_TO_HOST = msgspec.json.Decoder(ToHost)
_TO_GUEST = msgspec.json.Decoder(ToGuest)


class Malformed(Exception):
    pass


class UnknownType(Malformed):
    """Perhaps from a later release."""


class WrongVersion(Malformed):
    pass


def encode(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def decode_for_host(text: str) -> ToHost:
    message: ToHost = _decode(text, _TO_HOST)
    return message


def decode_for_guest(text: str) -> ToGuest:
    message: ToGuest = _decode(text, _TO_GUEST)
    return message


class _Envelope(Struct):
    type: str
    protocol: int = limits.PROTOCOL


def _decode(text: str, decoder: "msgspec.json.Decoder[Any]") -> Any:
    try:
        # Read first by itself, since another version's message may have another shape.
        if (protocol := msgspec.json.decode(text, type=_Envelope).protocol) != limits.PROTOCOL:
            raise WrongVersion(f"This program speaks protocol {limits.PROTOCOL}, and the other {protocol}.")
        return decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        kind = UnknownType if str(error).endswith("`$.type`") else Malformed
        raise kind(str(error)[:200]) from None


def one_line(text: str) -> str:
    """Without control characters or direction overrides, which could disguise the text around it."""
    kept = (c for c in text if c.isspace() or c == "\u200d" or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(kept).split())
