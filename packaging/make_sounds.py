"""Synthesises resources/sounds. Run it after changing a voice or a phrase:

    uv run python packaging/make_sounds.py

Every game plays the same phrases, so that a sound means the same at any table, on an instrument
and a scale of its own.
"""

import wave
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablewright.ui.sound.names import SAMPLE_RATE, SOUNDS, Sound, sound_file

Wave = NDArray[np.float64]


class Voice(NamedTuple):
    """`partials` are (ratio to the note, level, how much sooner it dies). `scale` is semitones."""

    root: float
    scale: tuple[int, ...]
    partials: tuple[tuple[float, float, float], ...]
    attack: float
    # The pitch of the table, when something is put down on it.
    knock: float


VOICES = {
    # A plucked harp in the double harmonic scale, and stone.
    "ra": Voice(
        293.7, (0, 1, 4, 7, 8), tuple((n, 1 / n**1.2, n**0.7) for n in range(1, 8)), 0.003, 620
    ),
    # Glass in a minor key.
    "res-arcana": Voice(
        440,
        (0, 2, 3, 7, 10),
        ((1, 1, 1), (1.006, 0.6, 1), (2.32, 0.3, 1.6), (4.25, 0.14, 2.6)),
        0.008,
        900,
    ),
    # A marimba in the major pentatonic, and wood.
    "mystic-vale": Voice(
        392, (0, 2, 4, 7, 9), ((1, 1, 1.2), (3.93, 0.22, 4), (2, 0.06, 2)), 0.005, 330
    ),
    # Tower bells, and slate.
    "argent": Voice(
        349.2,
        (0, 2, 5, 7, 9),
        ((0.5, 0.35, 0.8), (1, 1, 1), (1.19, 0.4, 1.3), (2, 0.55, 1.5), (3.01, 0.25, 2.2)),
        0.002,
        460,
    ),
}


class Phrase(NamedTuple):
    """`steps` of the scale, `gap` seconds apart. `knock` and `rustle` are levels of noise."""

    seconds: float
    peak: float
    steps: tuple[int, ...] = ()
    gap: float = 0.07
    knock: float = 0
    rustle: float = 0


PHRASES: dict[Sound, Phrase] = {
    "tap": Phrase(0.1, 0.25, (0,), knock=0.8),
    "place": Phrase(0.14, 0.45, (-3,), knock=2.5),
    "card": Phrase(0.24, 0.35, (3,), rustle=1.6),
    "gain": Phrase(0.34, 0.4, (3, 5, 7), 0.055),
    "pay": Phrase(0.28, 0.35, (4, 1), 0.065),
    "strike": Phrase(0.34, 0.6, (-4, -3), 0.012, knock=2.5, rustle=1.2),
    "call": Phrase(0.8, 0.6, (0, 3, 5), 0.11, knock=0.5),
    "doom": Phrase(0.9, 0.65, (1, -1, -4, -5), 0.13, knock=1.2),
    "score": Phrase(0.6, 0.45, (0, 2, 3, 5, 7), 0.055),
    "round": Phrase(0.7, 0.45, (-5, 0), 0.02),
    "turn": Phrase(0.4, 0.3, (3, 5), 0.11),
    "victory": Phrase(1.5, 0.65, (0, 2, 3, 5, 3, 5, 7, 10), 0.115),
}


def _note(voice: Voice, step: int, time: Wave, ring: float) -> Wave:
    octave, degree = divmod(step, len(voice.scale))
    pitch = voice.root * 2 ** (octave + voice.scale[degree] / 12)
    time = time.clip(0)
    note = np.zeros_like(time)
    for ratio, level, haste in voice.partials:
        if pitch * ratio < SAMPLE_RATE * 0.4:
            note += level * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time * haste / ring)
    return note * (time / voice.attack).clip(0, 1)


def _noise(count: int, centre: float, octaves: float) -> Wave:
    """A band of noise, the same on every run."""
    spectrum = np.fft.rfft(np.random.RandomState(round(centre)).standard_normal(count))
    pitches = np.fft.rfftfreq(count, 1 / SAMPLE_RATE).clip(1)
    band = np.fft.irfft(spectrum * np.exp(-((np.log2(pitches / centre) / octaves) ** 2)), count)
    return np.asarray(band / np.abs(band).max(), np.float64)


def synthesise(game: str, sound: Sound) -> NDArray[np.int16]:
    voice, phrase = VOICES[game], PHRASES[sound]
    time = np.arange(round(phrase.seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE
    ring = (phrase.seconds - phrase.gap * (len(phrase.steps) - 1)) / 3.5
    mixed = np.zeros_like(time)
    for index, step in enumerate(phrase.steps):
        mixed += _note(voice, step, time - index * phrase.gap, ring)
    mixed += 2 * phrase.knock * _noise(len(time), voice.knock, 1) * np.exp(-time / 0.018)
    swell = time / 0.04 * np.exp(1 - time / 0.04)
    mixed += phrase.rustle * _noise(len(time), 1500 + voice.knock, 0.8) * swell
    # Both ends reach silence, or the speaker would click.
    mixed *= (time / 0.002).clip(0, 1) * ((time[-1] - time) / (phrase.seconds * 0.2)).clip(0, 1)
    return np.asarray(np.round(mixed / np.abs(mixed).max() * phrase.peak * 32767), np.int16)


def main() -> None:
    for game in VOICES:
        for sound in SOUNDS:
            (path := sound_file(game, sound)).parent.mkdir(parents=True, exist_ok=True)
            with wave.open(str(path), "wb") as file:
                file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
                file.writeframes(synthesise(game, sound).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
