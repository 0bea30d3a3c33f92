"""Races on a stepped clock, and a crowd that races over the network."""

from random import Random

from probe_desktop.storage.race_options import RaceOptions
from probe_desktop.storage.word_lists import Contents
from probe_desktop.table import commands as cmd
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.evening import Evening
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import Plan
from probe_desktop.table.room import room_of
from tests.clock import SteppedRuntime


class Classroom:
    """Each racer's token is their name."""

    def __init__(self, *names, words=("TURTLE",), saver=None, **options):
        options = RaceOptions(word_list="ours" if words else "", **options)
        plan = Plan(table="0" * 16, race=options)
        self.evening = Evening(plan, SteppedRuntime(), Pace(), Random(1))
        self.evening.read_list = lambda *_: Contents(
            tuple(words), dict.fromkeys(words, "the list’s own clue")
        )
        self.evening.new_race_saver = lambda: saver
        self.meet, self.wait = self.evening.meet, self.evening.runtime.run_for
        for name in names:
            self.arrive(name)

    def arrive(self, name, **fields):
        self.evening.arrive(Visitor(name, name, **{"sleeps": True, "id": name} | fields))

    def start(self):
        self.evening.obey(cmd.Start())
        self.wait(6)
        return self

    def view(self, name=""):
        return room_of(self.evening, name).race

    def send(self, name, command):
        self.evening.obey(command, self.evening.who.visitors[name])

    def pick(self, name, card):
        self.send(name, cmd.Pick(card, self.view().word, self.view().beat))

    def spell(self, name, letters):
        self.send(name, cmd.Spell(letters, self.view().word))


def race_of(client):
    return client.room["race"]


def reach(client, stretch, word=None, beat=None):
    def there():
        view = race_of(client)
        return view["stretch"] == stretch and word in (None, view["word"]) and beat in (None, view["beat"])

    client.until(there)
    return race_of(client)


def pick(client, card):
    client.send("pick", card=card, word=race_of(client)["word"], beat=race_of(client)["beat"])


def spell(client, letters):
    client.send("spell", letters=letters, word=race_of(client)["word"])
