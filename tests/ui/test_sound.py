import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import wave
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from probe_desktop.ui.kit.sound import Sound
from tests.desktops.desktop import require
from tests.support import ROOT

# Qt connects to the sound server once in a process, so each test has a process of its own.
PROGRAM = """
import sys
from PySide6.QtCore import QCoreApplication, QTimer, qWarning
from probe_desktop.ui.kit.sound import Sound, Speaker

app = QCoreApplication()
speaker = Speaker(app)
speaker.play(Sound.WIN, 1)
assert "PySide6.QtMultimedia" not in sys.modules
{before_loading}
speaker.load()
speaker.load()
qWarning("other warnings still show")
QTimer.singleShot(300, lambda: speaker.play(Sound.NO, {volume}))
QTimer.singleShot(1200, app.quit)
app.exec()
"""
SPEAKER = """
from PySide6.QtCore import QCoreApplication, QTimer
from probe_desktop.ui.kit.voice import Voice

app, ticks = QCoreApplication(), []
voice, clock = Voice(app), QTimer(interval=1, timeout=lambda: ticks.append(voice.ready))
voice.became_ready.connect(lambda: QTimer.singleShot(3000, app.quit))
voice.say("Guten Abend", "de_DE")
clock.start()
app.exec()
assert ticks.count(False) > 100, "the interface thread stood still"
assert all(map(voice.speaks, ["en_US", "fr_FR", "es_ES", "de_DE"]))
"""


def play(server, volume=1, before_loading=""):
    finished = subprocess.run(
        [sys.executable, "-c", PROGRAM.format(volume=volume, before_loading=before_loading)],
        cwd=ROOT,
        env={**os.environ, "PULSE_SERVER": server, "PIPEWIRE_REMOTE": "none", "QT_FORCE_STDERR_LOGGING": "1"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (finished.returncode, finished.stdout, finished.stderr) == (0, "", "other warnings still show\n")


def record(server, folder, action):
    command = ["parec", "--server", server, "--format=s16le", "--channels=1", "--latency-msec=20"]
    recording = folder / "recording"
    with recording.open("wb") as file, subprocess.Popen(command, stdout=file) as recorder:
        try:
            while not recording.stat().st_size:
                assert recorder.poll() is None
                time.sleep(0.02)
            action()
        finally:
            recorder.terminate()
    return np.fromfile(recording, "<i2") / 32768


def samples_of(sound):
    with wave.open(str(sound.path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768, file.getframerate()


@pytest.fixture
def sound_server():
    """A PulseAudio of our own, whose one device plays to nobody."""
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        pytest.skip("PulseAudio is not installed")
    with tempfile.TemporaryDirectory() as folder:  # pytest's folders are too long for a socket's name
        socket = Path(folder) / "socket"
        modules = ["module-null-sink", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        command = ["pulseaudio", "-n", "--exit-idle-time=60", *(f"--load={module}" for module in modules)]
        home = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
        with subprocess.Popen(command, env=home, stderr=subprocess.DEVNULL) as server:
            while not socket.exists():
                assert server.poll() is None
                time.sleep(0.02)
            yield f"unix:{socket}"
            server.terminate()


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_quiet_and_as_loud_as_the_others(sound):
    samples, rate = samples_of(sound)
    tenth = rate // 10
    loudest = 10 * np.log10(np.convolve(samples**2, np.ones(tenth) / tenth).max())
    assert len(samples) / rate < (2 if sound is Sound.WIN else 0.8)
    assert abs(samples).max() < 0.5
    assert loudest == pytest.approx(-22, abs=1)


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_has_no_click(sound):
    """A click is a jump, which spreads far above the highest overtone."""
    samples, rate = samples_of(sound)
    padded = np.pad(samples, rate // 10)
    high = np.fft.rfft(padded) * (np.fft.rfftfreq(len(padded), 1 / rate) > 7000)
    assert abs(np.fft.irfft(high)).max() < 0.001


def test_no_audio_device_is_no_error(tmp_path):
    play(f"unix:{tmp_path / 'nothing'}")


def test_no_qt_multimedia_is_no_error(tmp_path):
    play(f"unix:{tmp_path / 'nothing'}", before_loading="sys.modules['PySide6.QtMultimedia'] = None")


@pytest.mark.parametrize(("volume", "amplitude"), [(1, 1), (0.5, 0.25), (0, 0)])
def test_sound_comes_out_at_the_volume_asked_for(sound_server, tmp_path, volume, amplitude):
    heard = record(sound_server, tmp_path, lambda: play(sound_server, volume))
    assert abs(heard).max() == pytest.approx(amplitude * abs(samples_of(Sound.NO)[0]).max(), rel=0.1)


@pytest.mark.slow
def test_the_systems_voice_starts_aside_and_is_heard(sound_server, tmp_path):
    require("/usr/lib/speech-dispatcher-modules/sd_espeak-ng")
    with tempfile.TemporaryDirectory() as home:  # so that it starts a Speech Dispatcher of its own
        own = {"PULSE_SERVER": sound_server, "HOME": home, "XDG_RUNTIME_DIR": home}
        run = partial(subprocess.run, cwd=ROOT, env=os.environ | own, timeout=60, check=True)
        heard = record(sound_server, tmp_path, lambda: run([sys.executable, "-c", SPEAKER]))
        os.kill(int(Path(home, "speech-dispatcher/pid/speech-dispatcher.pid").read_text()), signal.SIGKILL)
    assert (abs(heard) > 0.05).sum() > 2000
