"""A value that is well-formed but impossible is caught when its file is read."""

import json

import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.lan.host.host_file import host_file_beside
from probe_desktop.storage.tickets import Tickets
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.ui.kit.text import explain
from tests.support import EXAMPLES


def altered(example, change, path):
    """Write the example with its first line changed."""
    first, _, rest = (EXAMPLES / example).read_text(encoding="utf-8").partition("\n")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{json.dumps(json.loads(first) | change)}\n{rest}", encoding="utf-8")


@pytest.mark.parametrize(
    "change", [{"addresses": [["127.0.0.1", 2**40]]}, {"token": "short"}, {"name": "A" * 25}], ids=str
)
def test_an_impossible_ticket_is_not_offered(data_folder, change):
    altered("lan-1/seats/ticket.json", {}, data_folder / "seats" / "sound.json")
    altered("lan-1/seats/ticket.json", change, data_folder / "seats" / "impossible.json")
    assert [held.path.stem for held in Tickets(data_folder).all()] == ["sound"]


@pytest.mark.parametrize("change", [{"language": "xx"}, {"port": 70_000}, {"seats": [{}]}], ids=str)
def test_an_impossible_host_file_is_refused_with_the_field(tmp_path, change):
    altered("lan-1/game.probe.host", change, tmp_path / "game.probe.host")
    with pytest.raises(ProbeError, match=rf"game\.probe\.host.*“{next(iter(change))}"):
        host_file_beside(tmp_path / "game.probe")


def test_only_serve_is_said_to_host_a_game_again_without_its_host_file(tmp_path):
    (tmp_path / "game.probe.host").write_text("{")
    with pytest.raises(ProbeError, match="host the game afresh") as refusal:
        host_file_beside(tmp_path / "game.probe")
    assert explain(refusal.value).endswith("finish the game at this screen.")


@pytest.mark.parametrize(
    "change", [{"count": -1}, {"count": 2**63}, {"version": 0}, {"name": "A" * 41}], ids=str
)
def test_a_word_list_with_an_impossible_header_is_called_damaged(data_folder, change):
    altered("word-list-1.words", change, data_folder / "words" / "en_US" / "list.words")
    [stored] = WordLists(data_folder).named("en_US")
    assert "first line of this word list is damaged" in str(stored.problem)
