"""Races over real sockets, with clients written from the protocol's page."""

from probe_desktop.storage.race_options import RaceOptions
from probe_desktop.storage.race_record import read_race
from probe_desktop.table.commands import Start
from tests.lan.peers import Client, port_of
from tests.race.racing import pick, race_of, reach, spell
from tests.support import PATIENCE_MS


def test_a_class_at_one_address_gets_in_despite_wrong_codes_and_the_61st_is_told(open_table, connect):
    host = open_table(race=RaceOptions(), code="oak")
    for _ in range(20):
        connect(host).hello("Hasty", code="ok").expect("bye", code="code")
    racers = [connect(host).hello(f"Pupil {number}", code="oak") for number in range(60)]
    assert len({race_of(racer)["you"]["racer"]["name"] for racer in racers}) == 60
    assert "60 racers" in connect(host).hello("Late", code="oak").expect("bye", code="race_full")["reason"]


def test_chat_is_off_and_only_those_who_have_the_word_may_react(open_table, connect):
    host = open_table(race=RaceOptions(count=1))
    ann, ben = connect(host).hello("Ann"), connect(host).hello("Ben")
    assert race_of(ann) and race_of(ben)
    host.evening.obey(Start())
    reach(ben, "word")
    reach(ann, "word")
    ben.send("say", text="Psst")
    ben.send("react", emoji="😂")
    pick(ben, "E")
    ben.until(lambda: race_of(ben)["you"].get("pick"))
    spell(ann, host.evening.meet.course.race.word.letters)
    reach(ann, "word", beat=1)
    ann.send("react", emoji="👏")
    ben.until(lambda: ben.all("react"))
    assert ([heard["emoji"] for heard in ben.all("react")], ann.all("chat")) == (["👏"], [])


def test_computers_race_at_serve_to_the_end(run, tmp_path, qtbot):
    record = tmp_path / "race.probe"
    server = run(
        "serve", "--race", "--players", 2, "--words", 2, "--pause", 0, "--port", 0, "--record", record
    )
    address = f"127.0.0.1:{port_of(server)}"
    racers = [run("join", address, "--computer", level) for level in ("easy", "expert")]
    assert [process.wait(3 * PATIENCE_MS / 1000) for process in (*racers, server)] == [0, 0, 0]
    race = read_race(record).race
    assert race.over and len(race.words) == 2 and all(race.scores)
    assert "Race over: " in server.stdout.read()


def test_a_killed_serve_resumes_the_word_even_without_its_host_file(run, tmp_path, qtbot):
    (words := tmp_path / "list.csv").write_text("turtle\n")
    record = tmp_path / "race.probe"
    command = "serve", "--race", "--players", 1, "--pause", 0, "--beat", 60, "--port", 0, "--record", record
    server = run(*command, "--word-list", words)
    ann = Client(qtbot, port_of(server)).hello("Ann")
    reach(ann, "word")
    pick(ann, "T")
    reach(ann, "word", beat=1)
    server.kill()
    server.wait()
    record.with_name("race.probe.host").unlink()
    back = Client(qtbot, port_of(run(*command))).hello("Ann", token=ann.token)
    view = reach(back, "word", beat=1)
    assert (view["rack"], view["you"]["racer"]["points"]) == ("T??T??", 5)
    assert back.all("greeting")[0]["table"] == ann.all("greeting")[0]["table"]
