import io

import numpy as np
import pytest
import soundfile

from render.tunes import Tune, encode


def heard(tune):
    return soundfile.read(io.BytesIO(encode(tune)))


def pitch(tune, start, end):
    """The MIDI number of the loudest frequency in that stretch."""
    samples, rate = heard(tune)
    stretch = samples[int(start * rate) : int(end * rate)]
    spectrum = np.abs(np.fft.rfft(stretch * np.hanning(len(stretch)), rate))
    return round(69 + 12 * np.log2(spectrum.argmax() / 440))


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_a_small_mp3_that_is_made_once(tune):
    info = soundfile.info(io.BytesIO(encode(tune)))
    assert info.format == "MP3"
    assert 2 < info.duration < 3
    assert len(encode(tune)) < 40_000
    assert encode(tune) is encode(tune)


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_audible_and_neither_clips_nor_clicks(tune):
    samples, rate = heard(tune)
    assert 0.4 < np.abs(samples).max() < 0.8
    assert 0.08 < np.sqrt(np.mean(samples**2)) < 0.25
    assert np.abs(np.r_[samples[: rate // 100], samples[-rate // 100 :]]).max() < 0.002
    # A click has every frequency in it, and no note reaches this high.
    spectrum = np.fft.rfft(samples)
    spectrum[np.fft.rfftfreq(len(samples), 1 / rate) < 8000] = 0
    assert np.abs(np.fft.irfft(spectrum)).max() < 0.003


def test_the_happy_tune_climbs_a_major_chord():
    starts = (0.05, 0.16, 0.27, 0.38, 0.5)
    assert [pitch(Tune.HAPPY, at, at + 0.08) for at in starts] == [67, 72, 76, 79, 84]


def test_the_sad_tune_falls():
    assert [pitch(Tune.SAD, at, at + 0.15) for at in (0.1, 0.46, 0.82, 1.2)] == [63, 62, 60, 59]
