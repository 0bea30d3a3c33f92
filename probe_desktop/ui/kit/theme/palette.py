"""Every colour in the window."""

from typing import NamedTuple


class Palette(NamedTuple):
    felt: str
    felt_edge: str
    veil: str  # behind a dialog
    panel: str
    raised: str
    hover: str
    edge: str  # of a button
    line: str
    tray: str
    text: str
    muted: str
    accent: str
    accent_hover: str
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
    card_backs: tuple[str, ...]
    badges: tuple[str, ...]


FELT = Palette(
    felt="#1e514a",
    felt_edge="#0c2422",
    veil="#0c2422",
    panel="#143431",
    raised="#24504a",
    hover="#33635c",
    edge="#24504a",
    line="#33635c",
    tray="#0a1e1d",
    text="#f8f3e3",
    muted="#aac8c0",
    accent="#ffd166",
    accent_hover="#fdf8e9",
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
    card_backs=("#c54a38", "#3470c4", "#a0700a", "#8455bd", "#2a8a45", "#c23f8c"),
    badges=("#ff8672", "#79b2ff", "#f2bb42", "#c69cff", "#7fdc8c", "#ff9ed2"),
)

DAYLIGHT = FELT._replace(
    felt="#e6f0e4",
    felt_edge="#cbdfce",
    veil="#2f4f48",
    panel="#f8f7ef",
    raised="#d3e0d2",
    hover="#bfd3c1",
    edge="#9db5a4",
    line="#9db5a4",
    tray="#dde3d3",
    text="#17302b",
    muted="#3f5a53",
    accent="#9c3d00",
    accent_hover="#7a2f00",
    on_accent="#ffffff",
    good="#0f6132",
    bad="#a01e10",
    alarm="#b9321f",
    card="#fffdf6",
    key="#fffdf6",
    badges=("#b83a27", "#245fb3", "#8a5f00", "#7440b3", "#1c7236", "#b02678"),
)

HIGH_CONTRAST = Palette(
    felt="#000000",
    felt_edge="#000000",
    veil="#000000",
    panel="#000000",
    raised="#333333",
    hover="#4a4a4a",
    edge="#ffffff",
    line="#ffffff",
    tray="#161616",
    text="#ffffff",
    muted="#e6e6e6",
    accent="#ffee00",
    accent_hover="#ffffff",
    on_accent="#000000",
    good="#6dff9e",
    bad="#ffb0a3",
    alarm="#b00000",
    on_alarm="#ffffff",
    card="#ffffff",
    pencilled="#ffee88",
    key="#ffffff",
    ink="#000000",
    red_ink="#8f0000",
    deck="#12306b",
    card_backs=("#c62f1c", "#1c62d6", "#8c6200", "#8444d6", "#147a32", "#c01f80"),
    badges=("#ff9c8c", "#8cc0ff", "#ffd23f", "#d6b3ff", "#7dff95", "#ffadde"),
)
