"""The root of every refusal that is the user's to mend, as opposed to a bug."""


class ProbeError(Exception):
    """A refusal. Its text is a sentence that can be shown as it is: a string, or a `Phrase`."""
