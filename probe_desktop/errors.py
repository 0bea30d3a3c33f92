"""The root of every refusal that is the user's to mend, as opposed to a bug."""

from probe_desktop.phrases import Phrase


class ProbeError(Exception):
    """A refusal. Its text is a sentence that can be shown as it is: a `Phrase`, if the window may show it."""


def reason_of(error: BaseException) -> Phrase | str:
    return error.args[0] if error.args and isinstance(error.args[0], Phrase) else str(error)
