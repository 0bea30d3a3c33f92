"""The style sheet for Qt's own widgets. Lengths are in design units, written `12u`."""

import re
from dataclasses import asdict
from string import Template

from probe_desktop.ui.theme.palette import Palette

_SHEET = Template("""
QWidget { color: $text; font-family: Inter; font-size: 16u; outline: none; }
QLabel[role=title] { font-size: 34u; font-weight: 800; }
QLabel[role=heading] { font-size: 21u; font-weight: 600; }
QLabel[role=prompt] { font-size: 19u; font-weight: 600; }
QLabel[role=caption] { font-size: 14u; font-weight: 600; color: $muted; }
QLabel[role=note] { color: $muted; }
QLabel[role=small] { font-size: 13u; color: $muted; }
QLabel[role=figure] { font-size: 14u; font-weight: 600; }
QLabel[tone=muted] { color: $muted; }
QLabel[tone=plain] { color: $text; }
QLabel[tone=good] { color: $good; }
QLabel[tone=bad] { color: $bad; }
QLabel[tone=accent] { color: $accent; }

QFrame[role=panel] { background: $panel; border: 1u solid $line; border-radius: 16u; }
QFrame[role=well] { background: $tray; border-radius: 12u; }
QFrame[role=strip] { background: $tray; }

QPushButton {
    background: $raised; border: 2u solid transparent; border-radius: 11u;
    padding: 9u 18u; font-weight: 600;
}
QPushButton:hover { background: $line; }
QPushButton:pressed { background: $tray; }
QPushButton[role=primary] { background: $accent; color: $on_accent; font-weight: 800; }
QPushButton[role=primary]:hover { background: $card; }
QPushButton[role=alarm] { background: $alarm; color: $on_alarm; font-weight: 800; }
QPushButton[role=quiet] { background: transparent; color: $muted; padding: 7u 10u; }
QPushButton[role=quiet]:hover { background: $raised; color: $text; }
QPushButton[role=small] { font-size: 14u; padding: 6u 10u; border-radius: 9u; }
QPushButton[role=step] { font-size: 18u; padding: 0; min-width: 28u; min-height: 28u; border-radius: 9u; }
QPushButton[role=choice] {
    background: $tray; color: $muted; font-size: 14u; padding: 7u 10u; border-radius: 9u;
}
QPushButton[role=choice]:hover { color: $text; }
QPushButton[role=choice]:checked { background: $key; color: $ink; }
QPushButton[large=true] { font-size: 20u; padding: 12u 26u; border-radius: 14u; }
QPushButton:focus { border-color: $accent; }
QPushButton[role=primary]:focus { border-color: $text; }
QPushButton:disabled, QPushButton[role=primary]:disabled, QPushButton[role=alarm]:disabled {
    background: $tray; color: $line;
}

QLineEdit, QSpinBox {
    background: $tray; border: 2u solid $line; border-radius: 10u; padding: 7u 10u;
    selection-background-color: $accent; selection-color: $on_accent; placeholder-text-color: $muted;
}
QSpinBox { border-color: transparent; padding: 3u 0; font-weight: 600; min-width: 40u; max-width: 40u; }
QLineEdit:focus, QSpinBox:focus { border-color: $accent; }
QLineEdit:disabled, QSpinBox:disabled { background: transparent; border-color: $raised; color: $muted; }
QLineEdit[large=true] { font-size: 26u; font-weight: 600; padding: 9u 16u; border-radius: 14u; }

QListView, QTextBrowser, QScrollArea { background: transparent; border: none; }
QTextBrowser { selection-background-color: $accent; selection-color: $on_accent; }
QScrollBar:vertical { background: transparent; width: 8u; margin: 0; }
QScrollBar::handle:vertical { background: $line; border-radius: 3u; min-height: 30u; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QProgressBar { background: $tray; border: none; border-radius: 3u; min-height: 8u; max-height: 8u; }
QProgressBar::chunk { background: $accent; border-radius: 3u; }
QMenu, QToolTip { background: $panel; border: 1u solid $line; padding: 4u; }
QMenu::item:selected { background: $raised; }
QMenu::item:disabled { color: $muted; }
""")


def stylesheet(palette: Palette, scale: float) -> str:
    coloured = _SHEET.substitute(asdict(palette))
    return re.sub(r"\b(\d+)u\b", lambda length: f"{max(1, round(int(length[1]) * scale))}px", coloured)
