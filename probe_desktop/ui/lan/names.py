"""What this machine's person is called on the network."""

import contextlib
import getpass

from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.storage.settings import SettingsFile
from probe_desktop.ui.text import tr


def own_name(settings: SettingsFile) -> str:
    with contextlib.suppress(OSError, KeyError, ImportError):  # the system may not know who is logged in
        return (settings.values.name or getpass.getuser().capitalize())[:MAX_NAME_LENGTH]
    return tr("Guest")
