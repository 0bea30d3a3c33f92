"""Who must wait before interrupting again."""

from probe_desktop.game.view import PublicView


class Bars:
    """Keeps a player from trying again in the same turn, so that nobody can stall the game by buzzing."""

    def __init__(self) -> None:
        self._turn_number = 0
        self._barred: set[tuple[int, int, int]] = set()

    def open_racks(self, player: int, public: PublicView) -> list[tuple[int, int]]:
        barred = self._in_force(public)
        return [place for place in public.interruptible(player) if (player, *place) not in barred]

    def bar(self, player: int, racks: list[tuple[int, int]], public: PublicView) -> None:
        self._barred = self._in_force(public) | {(player, *place) for place in racks}
        self._turn_number = public.turn_number

    def _in_force(self, public: PublicView) -> set[tuple[int, int, int]]:
        return self._barred if public.turn_number == self._turn_number else set()
