"""Sentences whose wording is kept apart from their values, so that the window can translate them."""


class Phrase:
    """`str(phrase)` is the English sentence."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"
