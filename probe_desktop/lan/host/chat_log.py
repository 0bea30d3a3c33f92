"""The latest lines of the chat: for phones that slept through them, and to take a removed guest's away."""

import secrets
from collections import deque
from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from probe_desktop.lan.protocol import limits
from probe_desktop.lan.protocol.messages import Chat, Unsay


class _Said(NamedTuple):
    line: Chat
    author: str
    audience: frozenset[str]


class ChatLog:
    """Guests are given by the hashes of their tokens. None is told what was said before it came."""

    def __init__(self) -> None:
        self._said: deque[_Said] = deque(maxlen=limits.CHAT_LINES_SHOWN)
        self._unsaid: deque[str] = deque(maxlen=limits.CHAT_LINES_SHOWN)

    def keep(self, chat: Chat, author: str, audience: Iterable[str]) -> Chat:
        """Returns it with an id, by which a phone knows a line that it has already."""
        line = replace(chat, id=secrets.token_hex(4))
        self._said.append(_Said(line, author, frozenset(audience)))
        return line

    def take_back(self, authors: Collection[str] | None) -> Unsay:
        """None stands for everyone."""
        gone = [said for said in self._said if authors is None or said.author in authors]
        for said in gone:
            self._said.remove(said)
            self._unsaid.append(said.line.id)
        return Unsay(tuple(said.line.id for said in gone))

    def missed_by(self, token_hash: str, *, sleeps: bool) -> list[Chat | Unsay]:
        lines = [said.line for said in self._said if sleeps and token_hash in said.audience]
        return [*lines[-limits.CHAT_LINES_KEPT :], *([Unsay(tuple(self._unsaid))] if self._unsaid else [])]
