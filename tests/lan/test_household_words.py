"""A guest may lay a word of the host's household, and is never told one."""

import json

import pytest

from probe_desktop.storage.header import TableOptions
from probe_desktop.storage.records import Record
from tests.support import record_with


@pytest.mark.parametrize(
    ("options", "sent"),
    [
        (TableOptions(words="OKAPIS", household="FLORBIN"), "OKAPIS"),
        (TableOptions(words="OKAPIS FLORBIN"), ""),
    ],
    ids=["today", "as release 1.1 stored it"],
)
def test_no_message_names_a_household_word(open_table, connect, options, sent):
    host = open_table(Record.new(record_with("ZEBRA", "TIGER", table=options).header))
    ann, ben = (connect(host).hello(name, features=["advice", "end"]) for name in ("Ann", "Ben"))
    watcher = connect(host).hello("Cleo", watch=True)
    assert watcher.expect("began")["header"]["table"]["words"] == sent
    ann.reach(0)
    ann.send("check", cards="FLORBINN", thorough=True)
    assert "FLORBIN" not in ann.expect("checked")["spellings"]
    ben.send("check", cards="FLORBIN")
    assert ben.expect("checked")["problem"] is None
    for guest, word in ((ann, "ZEBRA"), (ben, "TIGER")):
        guest.lay(word)
    for guest in (ann, ben):
        guest.reach(2)
    for guest in (ann, ben):
        guest.send("vote", agree=True)
    watcher.until(lambda: watcher.all("finished"))
    assert "FLORBIN" not in json.dumps(ann.heard + watcher.heard)
