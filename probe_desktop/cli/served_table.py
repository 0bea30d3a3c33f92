"""Takes the host's place at a table with no window: it starts each game, and stops after the last."""

from PySide6.QtCore import QCoreApplication, QTimer

from probe_desktop.cli.network import print_final_scores
from probe_desktop.cli.output import complain
from probe_desktop.lan.host.host import Host
from probe_desktop.phrases import name_key
from probe_desktop.storage.records import Record
from probe_desktop.storage.saves import SaveFile
from probe_desktop.table.local_seat import Sitter
from probe_desktop.table.patience import Patience
from probe_desktop.table.runtime import Countdown
from probe_desktop.table.seat import Notice, SaveFailed, Shown, Update
from probe_desktop.table.table import Table

_WAIT_FOR_ABSENT_MS = 15_000  # a guest who dropped at the very end may still come for the results
_LAST_WORDS_MS = 300
_GLANCE_MS = 100


class ServedTable:
    """`wait` is for an absent player, and between rounds for those who have not said that they are ready."""

    def __init__(self, host: Host, save_file: SaveFile, wait: float, juniors: list[str]) -> None:
        self._host, self._lobby, self._save_file = host, host.lobby, save_file
        self._wait, self._juniors = wait, set(map(name_key, juniors))
        self._patience = Patience(self._lobby, wait)
        self._interval: Countdown | None = None
        self._watched: Table | None = None
        self._stopped = False

    def open(self, record: Record | None) -> None:
        self._lobby.listeners += [self._watch, lambda: QTimer.singleShot(0, self._look_around)]
        if record:
            self._lobby.resume(record, self._save_file)

    def stop(self, status: int = 0) -> None:
        if not self._stopped:
            self._stopped = True
            self._host.close()
            self._lobby.close()
            self._host.advertiser.wait_until_withdrawn()
            QTimer.singleShot(_LAST_WORDS_MS, lambda: QCoreApplication.exit(status))

    def _look_around(self) -> None:
        lobby = self._lobby
        if self._stopped or lobby.playing:
            return
        if lobby.table is None:
            self._start_when_full()
        elif lobby.everyone_ready and lobby.between_rounds:
            self._start()
        elif lobby.between_rounds:
            self._interval = self._interval or Countdown(lobby.runtime, self._wait, self._start)
            self._interval.run(bool(lobby.ready))
        elif not lobby.who.absent:
            self._stop_when_all_are_told()

    def _stop_when_all_are_told(self) -> None:
        if self._host.all_told and not self._lobby.who.absent:
            self.stop()
        elif not self._stopped:
            QTimer.singleShot(_GLANCE_MS, self._stop_when_all_are_told)

    def _start_when_full(self) -> None:
        lobby = self._lobby
        if not lobby.who.open_seats:
            for badge, seat in lobby.plan.occupants.items():
                if name_key(seat.name) in self._juniors:
                    lobby.set_junior(badge, True)
            self._host.turn_away_outdated()
        if not lobby.who.open_seats:
            self._start()

    def _start(self) -> None:
        if self._interval:
            self._interval.run(False)
        self._interval = None
        if not self._stopped and not self._lobby.problem:
            self._lobby.start(lambda: self._save_file)

    def _watch(self) -> None:
        if (table := self._lobby.table) is None or table is self._watched:
            return
        self._watched, seat = table, table.seat((), Sitter.GUEST)

        def hear(notice: Notice) -> None:
            if isinstance(notice, SaveFailed):
                complain(
                    f"warning: {self._save_file.path} is not being saved: {notice.reason}. Play goes on."
                )
            elif isinstance(notice, Update):
                seat.send(Shown(notice.public.number))
                self._patience.follow()
                if notice.public.winners and notice.events:
                    print_final_scores(table.record)
                    if not self._lobby.between_rounds:
                        QTimer.singleShot(_WAIT_FOR_ABSENT_MS, self.stop)
                        QTimer.singleShot(0, self._stop_when_all_are_told)

        seat.listen(hear)
