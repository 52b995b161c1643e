"""The sad and the happy tune, synthesised and encoded as MP3, which every client plays inline."""

import io
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

import numpy as np
from numpy.typing import NDArray

SUFFIX = ".mp3"
CONTENT_TYPE = "audio/mpeg"

_RATE = 44_100
_PEAK = 0.6  # Leaves room for the encoder's overshoot, and spares ears on headphones.
_RELEASE = 0.09
_ECHOES = ((0.083, 0.2), (0.149, 0.12), (0.241, 0.06))  # Delay and level: a small room.

Samples = NDArray[np.float64]


class Tune(StrEnum):
    SAD = "sad"
    HAPPY = "happy"


@dataclass(frozen=True, slots=True)
class _Note:
    pitch: int  # A MIDI number: 60 is middle C.
    start: float
    length: float
    level: float = 1.0
    droop: float = 0.0  # Semitones that the note sinks by its end.


@dataclass(frozen=True, slots=True)
class _Voice:
    harmonics: tuple[float, ...]
    attack: float
    decay: float  # Each second; higher harmonics die sooner, as in a real instrument.
    vibrato: float  # In semitones.


_CHIME = _Voice((1, 0.45, 0.22, 0.14, 0.05, 0.03), attack=0.006, decay=2.4, vibrato=0.03)
_HORN = _Voice((1, 0.7, 0.45, 0.28, 0.14, 0.07, 0.03), attack=0.045, decay=0.8, vibrato=0.3)

_FANFARE = (
    *(_Note(pitch, 0.11 * step, 0.2) for step, pitch in enumerate((67, 72, 76, 79))),
    _Note(84, 0.44, 0.3),
    _Note(81, 0.77, 0.14),
    _Note(83, 0.88, 0.14),
    _Note(84, 1.0, 1.2),
    *(_Note(pitch, 0.44, 0.3, 0.3) for pitch in (53, 69, 77)),
    *(_Note(pitch, 0.77, 0.24, 0.3) for pitch in (55, 74)),
    *(_Note(pitch, 1.0, 1.2, 0.35) for pitch in (48, 64, 67, 76)),
)
_LAMENT = (
    *(_Note(pitch, 0.36 * step, 0.33, droop=0.2) for step, pitch in enumerate((63, 62, 60))),
    _Note(59, 1.08, 1.1, droop=0.7),
    _Note(48, 0.0, 1.05, 0.25),
    _Note(43, 1.08, 1.1, 0.25, droop=0.7),
)
_SCORES = {Tune.HAPPY: (_CHIME, _FANFARE), Tune.SAD: (_HORN, _LAMENT)}


@cache
def encode(tune: Tune) -> bytes:
    """The tune as a file. The first call takes CPU time: make it off the event loop."""
    import soundfile  # Its libraries take memory, and most streams never play a tune.

    file = io.BytesIO()
    soundfile.write(file, _play(*_SCORES[tune]), _RATE, format="MP3")
    return file.getvalue()


def _play(voice: _Voice, notes: tuple[_Note, ...]) -> Samples:
    hush = 0.03
    end = max(note.start + note.length for note in notes) + _ECHOES[-1][0] + 2 * hush
    mix = np.zeros(round(end * _RATE))
    for note in notes:
        sound = _sound(voice, note)
        for delay, level in ((0.0, 1.0), *_ECHOES):
            start = round((hush + note.start + delay) * _RATE)
            mix[start : start + len(sound)] += level * sound
    return mix * (_PEAK / float(np.abs(mix).max()))


def _sound(voice: _Voice, note: _Note) -> Samples:
    time = np.arange(round(note.length * _RATE)) / _RATE
    wobble = voice.vibrato * np.minimum(time / 0.6, 1) * np.sin(2 * np.pi * 5.5 * time)
    pitch = note.pitch + wobble - note.droop * (time / note.length) ** 3
    phase = 2 * np.pi * np.cumsum(440 * 2 ** ((pitch - 69) / 12)) / _RATE
    wave = np.zeros_like(time)
    for number, level in enumerate(voice.harmonics, 1):
        wave += level * np.sin(number * phase) * np.exp(-voice.decay * number**0.6 * time)
    edges = np.minimum(time / voice.attack, (note.length - time) / _RELEASE).clip(0, 1)
    wave *= note.level * np.sin(edges * np.pi / 2) ** 2
    return wave
