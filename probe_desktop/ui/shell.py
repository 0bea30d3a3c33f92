"""What the window lends to its screens."""

from dataclasses import dataclass
from random import Random

from probe_desktop.storage.saves import Saves
from probe_desktop.storage.settings import SettingsFile
from probe_desktop.table.pace import Pace
from probe_desktop.table.runtime import QtRuntime
from probe_desktop.ui.dialogs.sheet import Sheets
from probe_desktop.ui.theme.look import Look


@dataclass(frozen=True)
class Shell:
    look: Look
    sheets: Sheets
    settings: SettingsFile
    saves: Saves
    runtime: QtRuntime
    pace: Pace
    random: Random
