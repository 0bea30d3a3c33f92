"""What a host chooses for a race. Settings hold it, so it loads no engine."""

from typing import Annotated

from msgspec import Meta, Struct

MOST_WORDS = 50  # so that sixty racers cannot outgrow a record


class RaceOptions(Struct, frozen=True, kw_only=True, omit_defaults=True):
    word_list: str = ""  # its name; with none, everyday words
    count: Annotated[int, Meta(ge=1, le=MOST_WORDS)] = 10
    beat_seconds: Annotated[float, Meta(ge=0, le=600)] = 10
    clue_after: int | None = 2  # beats; None for never
    blanks: bool = False
    animal_names: bool = False
    dictation: bool = False  # a stage with a voice says each word
