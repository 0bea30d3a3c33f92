"""Every colour in the window."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    felt: str
    felt_edge: str
    panel: str
    raised: str
    line: str
    tray: str
    text: str
    muted: str
    accent: str
    on_accent: str
    good: str
    bad: str
    alarm: str
    on_alarm: str
    card: str
    pencilled: str
    key: str
    ink: str
    red_ink: str
    deck: str
    card_backs: tuple[str, str, str, str]
    badges: tuple[str, str, str, str]


FELT = Palette(
    felt="#1e514a",
    felt_edge="#0c2422",
    panel="#143431",
    raised="#24504a",
    line="#33635c",
    tray="#0a1e1d",
    text="#f8f3e3",
    muted="#aac8c0",
    accent="#ffd166",
    on_accent="#2b2100",
    good="#8fe3ac",
    bad="#ffa394",
    alarm="#c63b2a",
    on_alarm="#ffffff",
    card="#fdf8e9",
    pencilled="#ffdf94",
    key="#ece5d0",
    ink="#1c2422",
    red_ink="#a52a1b",
    deck="#27456f",
    card_backs=("#c54a38", "#3470c4", "#a0700a", "#8455bd"),
    badges=("#ff8672", "#79b2ff", "#f2bb42", "#c69cff"),
)
