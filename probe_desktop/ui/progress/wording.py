"""A rating and a suggested level, in words."""

from probe_desktop.computer.ladder import rung_of
from probe_desktop.storage.rating import Form, Suggestion
from probe_desktop.story.levels import level_name
from probe_desktop.ui.kit.text import tr

GAMES_CHARTED = 30


def charted(form: Form) -> list[float]:
    return form.ratings[-GAMES_CHARTED - 1 :]


def closest_level(form: Form) -> str:
    return tr("About as strong as {name}", name=level_name(form.nearest_rung))


def summary(form: Form) -> str:
    """What the chart shows, for a screen reader."""
    ratings = [round(rating) for rating in charted(form)]
    course = tr(
        "From {first} to {last} in the last {count} games. The best was {best}.",
        first=ratings[0],
        last=ratings[-1],
        count=len(ratings) - 1,
        best=max(ratings),
    )
    return f"{course} {closest_level(form)}."


def offer(suggestion: Suggestion) -> str:
    return tr("Play against {name}", name=level_name(rung_of(suggestion.level) or suggestion.level))


def reason(suggestion: Suggestion) -> str:
    if suggestion.harder:
        return tr("You keep winning. Ready for a step up?")
    return tr("Those were tough games. How about a gentler one?")
