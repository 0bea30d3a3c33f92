"""The ways into a table on the network."""

from collections.abc import Callable

from probe_desktop.lan.addresses import Address, bound_address
from probe_desktop.lan.guest import Guest, Visit
from probe_desktop.lan.plan import plan_beside
from probe_desktop.storage.records import Record
from probe_desktop.storage.saves import SaveFile
from probe_desktop.storage.tickets import Ticket
from probe_desktop.ui.lan.hosting import HostingScreen, new_plan
from probe_desktop.ui.lan.join import JoinScreen
from probe_desktop.ui.lan.room_screen import RoomScreen
from probe_desktop.ui.lan.visiting import VisitingScreen
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.window import Window


class NetworkNavigation:
    """Each way may raise `ProbeError`."""

    def __init__(self, shell: Shell, window: Window, go_home: Callable[[], None]) -> None:
        self._shell, self._window, self._go_home = shell, window, go_home

    def host(self) -> None:
        self._enter(HostingScreen(self._shell, new_plan(self._shell)))

    def host_again(self, record: Record, save_file: SaveFile) -> None:
        screen = HostingScreen(self._shell, plan_beside(save_file.path) or new_plan(self._shell))
        self._enter(screen)
        screen.resume(record, save_file)

    def join(self, address: str, name: str, code: str) -> None:
        screen = JoinScreen(self._shell)
        screen.closed.connect(self._go_home)
        screen.admitted.connect(lambda guest: self._enter(VisitingScreen(self._shell, guest)))
        self._window.show_page(screen)
        if name:
            screen.name.setText(name)
        if address:
            screen.address.setText(address)
            screen.join_typed(code=code)

    def rejoin(self, ticket: Ticket) -> None:
        addresses = [Address(*address) for address in ticket.addresses]
        visit = Visit(addresses, ticket.name, ticket.table, animates=True, bind=bound_address())
        self._enter(VisitingScreen(self._shell, Guest(visit, self._shell.data_folder, returning=True)))

    def _enter(self, screen: RoomScreen) -> None:
        screen.left.connect(self._go_home)
        self._window.show_page(screen)
