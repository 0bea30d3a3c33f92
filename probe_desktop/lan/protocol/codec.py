"""Messages to text and back. What a later release adds is passed over, so that the protocol can grow."""

from functools import partial
from typing import Any, get_args

import msgspec

from probe_desktop.catalogue import in_language
from probe_desktop.game.events import Event
from probe_desktop.lan.protocol import limits
from probe_desktop.lan.protocol.messages import ToGuest, ToHost
from probe_desktop.phrases import SOURCE_LANGUAGE
from probe_desktop.table.seat import Message


class Malformed(Exception):
    pass


class UnknownType(Malformed):
    """Perhaps from a later release."""


class WrongVersion(Malformed):
    pass


def _by_tag(union: object) -> dict[str, type[Message]]:
    return {kind.__struct_config__.tag: kind for kind in get_args(union)}


_TO_HOST, _TO_GUEST, _EVENTS = _by_tag(ToHost), _by_tag(ToGuest), _by_tag(Event)


class _Envelope(msgspec.Struct):
    """Read first by itself, since another version's message may have another shape."""

    type: str
    protocol: int = limits.PROTOCOL


def encode(message: Message, language: str = SOURCE_LANGUAGE) -> str:
    """Any `Phrase` in it becomes a sentence in that language."""
    return msgspec.json.encode(message, enc_hook=partial(in_language, language)).decode()


def decode_for_host(text: str) -> ToHost:
    message: ToHost = _decode(text, _TO_HOST)
    return message


def decode_for_guest(text: str) -> ToGuest:
    message: ToGuest = _decode(text, _TO_GUEST)
    return message


def _decode(text: str, known: dict[str, type[Message]]) -> Any:
    try:
        fields = msgspec.json.decode(text)
        envelope = msgspec.convert(fields, _Envelope)
        if envelope.protocol != limits.PROTOCOL:
            raise WrongVersion(
                f"This program speaks protocol {limits.PROTOCOL}, and the other {envelope.protocol}."
            )
        if envelope.type not in known:
            raise UnknownType(f"There is no message of the type {envelope.type[:40]!r}.")
        if isinstance(events := fields.get("events"), list):
            fields["events"] = [event for event in events if not _is_unknown_event(event)]
        return msgspec.convert(fields, known[envelope.type])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed(str(error)[:200]) from None


def _is_unknown_event(event: object) -> bool:
    """An update holds the whole state, so such an event costs only its animation."""
    return isinstance(event, dict) and isinstance(tag := event.get("event"), str) and tag not in _EVENTS
