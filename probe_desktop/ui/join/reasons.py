"""Why a table could not be joined or was left, in the interface's language."""

from probe_desktop.phrases import one_line
from probe_desktop.ui.kit.text import tr


def advice() -> str:
    return tr(
        "Check that both computers are on the same network (not a guest Wi-Fi), that the host’s firewall "
        "allows Probe, that no VPN is on, and on macOS that Probe has the Local Network permission."
    )


def reason_for(code: str, as_given: str) -> str:
    known = {
        "unreachable": f"{tr('No table answers there.')} {advice()}",
        "closed": tr("The host has closed the table."),
        "gone": tr("The table is gone. If the host opens a new one, join that."),
        "code_needed": tr("Your seat was given away. To watch, join again with the table’s code."),
        "removed": tr("The host has removed you from the table."),
        "replaced": tr("Your seat was taken up from another connection."),
        "code": tr("That is not this table’s code."),
        "slow_down": tr("Too many wrong codes. Wait a little, and try again."),
        "version": tr("This table needs another release of Probe Desktop. Update both to the latest."),
        "full": tr("The table is full."),
        "race_full": tr("This race is full. It takes 60 racers."),
        "suspended": tr("The host has left. The game goes on when they continue it."),
        "left": tr("You have left the table"),
        "shut": tr("This table is closed to newcomers."),
        "rude_name": tr("Please choose another name."),
        "name": tr("A name is needed."),
        "too_fast": tr("The host hung up, because too much was sent at once. Join again."),
        "no_hello": tr("The connection was too slow. Try again."),
        "malformed": tr("The host did not understand that."),
        "garbled": tr("The host sent something that makes no sense. Update both to the latest release."),
    }
    return known.get(code) or tr("The host says: {reason}", reason=one_line(as_given))
