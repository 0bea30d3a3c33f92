"""The protocol grows by named features, which each side states when it says hello."""

from collections.abc import Collection

from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import Header

MORE_SEATS = "more_seats"
SLEEPS = "sleeps"  # only a phone states it
ADVICE = "advice"  # for a guest with no rules or dictionary of its own
FIRST_SEATS = 4  # all that a guest without `MORE_SEATS` can be told of

# Every feature of this release, with what to tell a guest who lacks one that a table needs.
_IF_LACKING = {
    MORE_SEATS: Phrase("This table has more than four seats, which needs a newer release of Probe Desktop."),
}
OURS = tuple(_IF_LACKING)
HOSTED = (*OURS, SLEEPS, ADVICE)


def needed_for(header: Header) -> set[str]:
    return {MORE_SEATS} if any(badge >= FIRST_SEATS for badge in header.badges) else set()


def why_unfit(features: Collection[str], header: Header) -> Phrase | None:
    """Why a guest with these features cannot be at a game with this header."""
    return next((_IF_LACKING[feature] for feature in sorted(needed_for(header).difference(features))), None)
