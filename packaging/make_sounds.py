"""Synthesises the game's sounds into resources/sounds/: soft mallets and bells in C major."""

import wave
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from probe_desktop.paths import RESOURCES

Samples = NDArray[np.float64]

RATE = 22_050
_LOUDNESS = 10 ** (-22 / 20)  # the root mean square of each sound's loudest tenth of a second
_ATTACK = 0.006  # seconds; a sharper start is heard as a click
_RELEASE = 0.04

# Each overtone's frequency and strength, relative to the note's
_WOOD = {1.0: 1.0, 2.0: 0.2, 3.9: 0.1}
_BELL = {1.0: 1.0, 2.0: 0.3, 3.0: 0.1, 4.2: 0.04}
_REED = {1.0: 1.0, 2.0: 0.6, 3.0: 0.6, 4.0: 0.3, 5.0: 0.25, 7.0: 0.1}

# Nothing is lower than E4, because a laptop's speakers would lose it.
E4, G4, C5, D5, E5, G5, A5, C6 = (440 * 2 ** (step / 12) for step in (-5, -2, 3, 5, 7, 10, 12, 15))


@dataclass(frozen=True)
class Note:
    start: float  # seconds
    length: float
    pitch: float  # hertz
    overtones: dict[float, float]
    decay: float = 5  # it falls by e to this power over its length


SOUNDS = {
    "flip": [Note(0, 0.09, G5, _WOOD), Note(0.045, 0.16, C6, _WOOD)],
    "no": [Note(0, 0.16, G4, _WOOD), Note(0.12, 0.26, E4, _WOOD)],
    "card": [Note(0.04 * index, 0.2, pitch, _WOOD) for index, pitch in enumerate((D5, E5, A5))],
    "buzzer": [Note(start, 0.15, E4, _REED, decay=0.6) for start in (0, 0.18)],
    "your_turn": [Note(0, 0.4, C5, _BELL), Note(0.14, 0.6, G5, _BELL)],
    "pop": [Note(0, 0.07, C5, _WOOD), Note(0.05, 0.14, A5, _WOOD)],
    "got_it": [Note(0.08 * index, 0.3, pitch, _REED, decay=3) for index, pitch in enumerate((G4, C5, E5))]
    + [Note(0.26, 0.52, pitch, _BELL) for pitch in (G5, C6)],
    "last_card": [Note(0.07 * index, 0.45, pitch, _BELL) for index, pitch in enumerate((E5, G5, C6))],
    "lead": [Note(0, 0.16, G4, _REED, decay=2), Note(0.15, 0.45, D5, _REED, decay=3)],
    "last_turns": [Note(0.14 * index, 0.36, pitch, _BELL) for index, pitch in enumerate((A5, E5, A5, E5))],
    "win": [Note(0.12 * index, 0.45, pitch, _BELL) for index, pitch in enumerate((G4, C5, E5, G5))]
    + [Note(0.54, 1.0, pitch, _BELL) for pitch in (E5, G5, C6)],
}


def strike(note: Note) -> Samples:
    time = np.arange(round(note.length * RATE)) / RATE
    tone = np.zeros_like(time)
    for ratio, strength in note.overtones.items():
        fading = np.exp(-note.decay * np.sqrt(ratio) * time / note.length)  # high overtones die first
        tone += strength * fading * np.sin(2 * np.pi * note.pitch * ratio * time)
    edges = np.minimum(1, np.minimum(time / _ATTACK, time[::-1] / _RELEASE))
    tone *= np.sin(edges * np.pi / 2) ** 2
    return tone


def mix(notes: list[Note]) -> Samples:
    samples = np.zeros(round(max(note.start + note.length for note in notes) * RATE) + 1)
    for note in notes:
        tone, start = strike(note), round(note.start * RATE)
        samples[start : start + len(tone)] += tone
    window = RATE // 10
    loudest = float(np.sqrt(np.convolve(samples**2, np.ones(window) / window).max()))
    return samples * (_LOUDNESS / loudest)


def main() -> None:
    folder = RESOURCES / "sounds"
    folder.mkdir(exist_ok=True)
    for name, notes in SOUNDS.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(mix(notes) * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
