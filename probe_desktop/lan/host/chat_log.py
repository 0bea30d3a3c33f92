"""The latest lines of the chat, for phones that slept through them or were reloaded."""

import secrets
from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from probe_desktop.lan.protocol import limits
from probe_desktop.lan.protocol.messages import Chat


class ChatLog:
    """Guests are given by the hashes of their tokens. None is told what was said before it came."""

    def __init__(self) -> None:
        self._lines: deque[tuple[Chat, frozenset[str]]] = deque(maxlen=limits.CHAT_LINES_KEPT)

    def keep(self, chat: Chat, audience: Iterable[str]) -> Chat:
        """Returns it with an id, by which a phone knows a line that it has already."""
        line = replace(chat, id=secrets.token_hex(4))
        self._lines.append((line, frozenset(audience)))
        return line

    def said_to(self, token_hash: str) -> list[Chat]:
        return [line for line, audience in self._lines if token_hash in audience]
