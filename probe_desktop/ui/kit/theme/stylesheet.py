"""The style sheet for Qt's own widgets. Lengths are in design units, written `12u`."""

import re
from string import Template

from probe_desktop.ui.kit.theme.palette import Palette

_HEADLINE = 24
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
QFrame[role=vacant] { border: 1u dashed $muted; border-radius: 16u; }
QFrame[role=strip] { background: $tray; }

QPushButton {
    background: $raised; border: 2u solid $edge; border-radius: 11u;
    padding: 9u 18u; font-weight: 600;
}
QPushButton:hover { background: $hover; }
QPushButton:pressed { background: $tray; }
QPushButton[role=primary] { background: $accent; border-color: $accent; color: $on_accent; font-weight: 800; }
QPushButton[role=primary]:hover { background: $accent_hover; }
QPushButton[role=quiet] {
    background: transparent; border-color: transparent; color: $muted; padding: 7u 10u;
}
QPushButton[role=quiet]:hover { background: $raised; color: $text; }
QPushButton[role=small] { font-size: 14u; padding: 6u 10u; border-radius: 9u; }
QPushButton[role=step] { font-size: 18u; padding: 0; min-width: 28u; min-height: 28u; border-radius: 9u; }
QPushButton[role=choice] {
    background: $tray; border-color: $tray; color: $muted; font-size: 14u; padding: 7u 5u; border-radius: 9u;
}
QPushButton[role=choice]:hover { color: $text; }
QPushButton[role=choice]:checked { background: $text; color: $panel; }
QPushButton[large=true] { font-size: 20u; padding: 12u 26u; border-radius: 14u; }
QPushButton:disabled, QPushButton[role=primary]:disabled {
    background: $tray; border-color: $tray; color: $line; font-weight: 400;
}

QLineEdit, QSpinBox, QPlainTextEdit {
    background: $tray; border: 2u solid $line; border-radius: 10u; padding: 7u 10u;
    selection-background-color: $accent; selection-color: $on_accent; placeholder-text-color: $muted;
}
QSpinBox { border-color: transparent; padding: 3u 0; font-weight: 600; min-width: 40u; max-width: 40u; }
QLineEdit:focus, QSpinBox:focus, QPlainTextEdit:focus { border-color: $accent; }
QLineEdit:disabled, QSpinBox:disabled { background: transparent; border-color: $raised; color: $muted; }
QLineEdit[small=true] { font-size: 14u; padding: 2u 8u; }
QLineEdit[large=true] { font-size: 26u; font-weight: 600; padding: 9u 16u; border-radius: 14u; }

QListView, QTextBrowser, QScrollArea { background: transparent; border: none; }
QListView[role=menu]::item { padding: 6u; border-radius: 6u; }
QListView[role=menu]::item:selected { background: $accent; color: $on_accent; }
QTableView { background: $panel; border: none; gridline-color: $raised; selection-background-color: $raised; }
QTableView::item { padding: 4u 10u; }
QTableView::item:focus { border: 2u solid $accent; }
QHeaderView, QHeaderView::section, QTableCornerButton::section {
    background: $tray; border: none; font-weight: 600;
}
QHeaderView::section { padding: 6u 12u; }
QTextBrowser { selection-background-color: $accent; selection-color: $on_accent; }
QScrollBar:vertical { background: transparent; width: 8u; margin: 0; }
QScrollBar::handle:vertical { background: $line; border-radius: 3u; min-height: 30u; }
QScrollBar:horizontal { background: transparent; height: 8u; margin: 0; }
QScrollBar::handle:horizontal { background: $line; border-radius: 3u; min-width: 30u; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QProgressBar { background: $tray; border: none; border-radius: 3u; min-height: 8u; max-height: 8u; }
QProgressBar::chunk { background: $accent; border-radius: 3u; }
QMenu, QToolTip { background: $panel; border: 1u solid $line; padding: 4u; }
QMenu::item:selected { background: $raised; }
QMenu::item:disabled { color: $muted; }
""")


def enlarged(units: float, text_size: int) -> float:
    """Small text grows most, and a headline not at all."""
    return max(units, min(units + 2 * text_size, _HEADLINE))


def stylesheet(palette: Palette, scale: float, text_size: int) -> str:
    coloured = _SHEET.substitute(palette._asdict())
    coloured = re.sub(
        r"(?<=font-size: )\d+", lambda size: f"{enlarged(int(size[0]), text_size):.0f}", coloured
    )
    return re.sub(r"\b(\d+)u\b", lambda length: f"{max(1, round(int(length[1]) * scale))}px", coloured)
