"""A class's race from a spreadsheet: the stage, real phones among a scripted crowd, and the report."""

import os
from dataclasses import replace

from PySide6.QtTest import QTest

from probe_desktop.table.commands import ChangeRacer
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.ui.race.report import ReportScreen
from tests.race.racing import pick, race_of, reach, spell
from tests.web.peers import page_of

SPREADSHEET = "Word,Meaning\nturtle,An animal that carries its house\nrocket,It flies to the moon\n"


def test_a_class_races_a_spreadsheet(launch, new_phone, poll, tmp_path):
    def picture(name, *phones):
        if folder := os.environ.get("PROBE_SCREENSHOTS"):
            QTest.qWait(700)
            app.window.grab().save(f"{folder}/race-{name}.png")
            for number, phone in enumerate(phones):
                phone.picture(f"racer-{name}-{number}")

    app = launch(size=(1280, 720), pace=replace(NO_PAUSES, question=20))
    (tmp_path / "Week 3.csv").write_text(SPREADSHEET)
    app.click("Words")
    app.window.page.import_file(str(tmp_path / "Week 3.csv"))
    app.until(lambda: not app.sheet.preview.bar.busy)
    app.click("Keep the list")
    app.until(lambda: not app.sheet and app.button("Race this list").isEnabled())
    picture("00-list")
    app.click("Race this list")
    room = app.window.page
    room.races._choose(beat_seconds=120)
    app.click("Clue at once")
    ann, ben, kid = (
        new_phone(size=(375, 667)).sit(page_of(room.host), name) for name in ("Ann", "Ben", "Kid")
    )
    crowd = [poll(room.host).hello(f"Pupil {number}") for number in range(25)]
    app.until(lambda: "28 racers are in." in app.texts())
    room.send(ChangeRacer(2, junior=True))
    picture("01-lobby", ann)
    app.click("Start")
    ann.sees("Get ready")
    picture("02-ready", ann)
    app.click("Go on")

    ann.wait_for('[data-screen="race"]')
    word = room.evening.meet.course.race.word.letters
    ann.tap('[data-key="E"]')
    picture("03-word", ann, kid)
    assert ann.flaws() == []
    ann.press("Pick E")
    ben.press("Spell it for 160")
    ben.spell(word[:3])
    kid.press("Spell it for 160")
    kid.spell("CAT")
    kid.tap(".primary")
    kid.sees("It is not CAT")
    kid.tap('[data-key="Z"]')
    kid.press("Pick Z")
    ben.press("Pick a letter")
    ben.tap('[data-key="T"]')
    ben.press("Pick T")
    for number, pupil in enumerate(crowd):
        reach(pupil, "word")
        if number == 24:
            app.until(lambda: "23 of 24 have picked" in app.texts())
            picture("04-picking", ann, ben, kid)
        spell(pupil, word) if number < 4 else pick(pupil, "TTTSSAE"[number % 7])
    ann.sees("Your pick, “E”, is in it")
    assert ann.cards(".racks") == "".join(card if card == "T" else "?" for card in word)
    picture("05-beat", ann, ben, kid)
    ben.reload()
    ben.tap(".actions button")
    ben.spell(word[3:])
    ben.tap(".primary")
    ben.sees("You got it!")
    ben.press("Applause")
    picture("06-got-it", ben)
    app.click("Racers and QR code")
    picture("07-racers")
    app.click("Back to the race")
    app.click("Skip this word")
    ann.sees(f"The word was {word}.")
    picture("08-revealed", ann)

    app.click("Go on")
    reach(crowd[0], "word", word=2)
    spell(crowd[0], "WRONG")
    crowd[0].until(lambda: race_of(crowd[0])["you"].get("wrong"))
    app.click("Skip this word")
    app.click("Go on")
    ben.sees("You scored")
    picture("09-podium", ben)
    app.click("Report")
    report = room.page
    assert isinstance(report, ReportScreen)
    picture("10-report")
    report.save(str(tmp_path / "report.csv"))
    assert f"Kid,{word},,0,CAT" in (tmp_path / "report.csv").read_text(encoding="utf-8-sig")
    assert report.model.columns[1].word.cards == word
    app.click("Race the hardest again")
    ann.sees("Get ready")
