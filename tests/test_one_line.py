import pytest

from probe_desktop.phrases import one_line

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("text", ["\u0645\u06cc\u200c\u0631\u0648\u0645", f"Go {SCOTLAND}!", "👩\u200d🚀"])
def test_what_spells_a_word_or_an_emoji_is_kept(text):
    assert one_line(text) == text


def test_hidden_text_and_overrides_are_not():
    assert one_line(f"a{SCOTLAND[1:]}\u202eb\n\x00c") == "ab c"
