"""One admitted guest, as the host sees them: it joins their connection to their chair."""

from concurrent.futures import Future

from msgspec.structs import replace

from probe_desktop.game.moves import Lay
from probe_desktop.game.view import Phase
from probe_desktop.lan import limits
from probe_desktop.lan.link import Link
from probe_desktop.lan.messages import Began, Finished, Hello, one_line
from probe_desktop.lan.plan import hash_of
from probe_desktop.table.chair import Chair
from probe_desktop.table.runtime import Cancel, QtRuntime
from probe_desktop.table.seat import Notice, Pause, Play, Refused, Request, SaveFailed, Shown, Update
from probe_desktop.table.table import Table
from probe_desktop.words.referee import Verdict


class Member:
    def __init__(self, link: Link, hello: Hello, runtime: QtRuntime) -> None:
        self.link = link
        self.name = one_line(hello.name)
        self.token_hash = hash_of(hello.token)
        self.wants_seat = not hello.watch
        self._animates = hello.animates
        self._runtime = runtime
        self._sitting: tuple[Table, Chair] | None = None
        self._stop_waiting: Cancel | None = None
        self._acknowledged = -1
        self._checking_word = False
        self._has_record = False

    def sit(self, table: Table, began: Began) -> None:
        self.stand()
        self._sitting = table, (chair := table.seat(began.players))
        self._acknowledged, self._has_record = -1, False
        self.link.send(began)
        chair.listen(self._tell)

    def stand(self) -> None:
        sitting, self._sitting = self._sitting, None
        self._cancel_wait()
        if sitting:
            sitting[1].leave()

    def request(self, request: Request) -> None:
        """A request that the table was waiting for does not count towards the rate, unless it is refused."""
        if self._sitting is None:
            if self.link.within_rate():
                self.link.send(Refused("no_game", "The game has not begun."))
            return
        table, chair = self._sitting
        if not self._is_awaited(request, table, chair) and not self.link.within_rate():
            return
        match request:
            case Play(move=Lay() as lay) if lay.player in chair.players:
                self._check_word(lay, request.number, table, chair)
            case Play():
                self._play(request, table, chair)
            case Shown():
                self._acknowledged = max(
                    self._acknowledged, min(request.number, table.record.game.public.number)
                )
                chair.send(request)
            case Pause() if request.paused or not chair.players:
                self.link.send(Refused("host_only", "Only the host can pause the table."))
            case _ if chair.players:
                chair.send(request)
            case _:
                self.link.send(Refused("other_seat", "A spectator cannot play."))

    def _is_awaited(self, request: Request, table: Table, chair: Chair) -> bool:
        public = table.record.game.public
        if isinstance(request, Shown):
            return self._acknowledged < request.number <= public.number
        if not isinstance(request, Play) or request.move.player not in chair.players:
            return False
        if isinstance(request.move, Lay):
            return public.racks_to_lay(request.move.player) > 0 and not self._checking_word
        return request.number == public.number

    def _play(self, request: Play, table: Table, chair: Chair) -> None:
        before, awaited = table.record.game.public.number, self._is_awaited(request, table, chair)
        chair.send(request)
        if awaited and table.record.game.public.number == before:
            self.link.within_rate()

    def _check_word(self, lay: Lay, number: int, table: Table, chair: Chair) -> None:
        """The host's dictionary decides, whatever the guest's said."""

        def judged(future: "Future[Verdict]") -> None:
            self._checking_word, verdict = False, future.result()
            if verdict.unknown and not (lay.insisted and table.header.table.insist):
                if self.link.within_rate():
                    self.link.send(Refused("not_a_word", "The host’s dictionary does not have that word."))
            else:
                self._play(Play(replace(lay, insisted=verdict.unknown), number), table, chair)

        if self._checking_word:
            self.link.send(Refused("stale", "Your last word is still being checked."))
            return
        self._checking_word = True
        self._runtime.in_background(
            lambda: table.header.referee().judge(lay.cards.strip(".")), judged, self.link
        )

    def _tell(self, notice: Notice) -> None:
        if isinstance(notice, SaveFailed) or self._sitting is None:
            return
        table, chair = self._sitting
        self.link.send(notice)
        if not isinstance(notice, Update):
            return
        if notice.public.phase is Phase.OVER and not self._has_record:
            self._has_record = True
            self.link.send(Finished(table.record.to_bytes().decode()))
        shown = Shown(notice.public.number)
        if not (self._animates and chair.players):
            chair.send(shown)
        elif notice.events or notice.catching_up:
            self._cancel_wait()
            self._stop_waiting = self._runtime.after(limits.ANIMATION_TIME, lambda: chair.send(shown))

    def _cancel_wait(self) -> None:
        if self._stop_waiting:
            self._stop_waiting()
            self._stop_waiting = None
