"""Adds up the sounds that are playing, as the audio device asks for samples."""

from collections import deque
from collections.abc import Generator
from functools import cache
from pathlib import Path

import miniaudio  # type: ignore[import-untyped]
import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
_MOST_VOICES = 6


@cache
def samples_of(path: Path) -> Samples:
    # By its bytes, since miniaudio cannot open every path that Windows allows.
    return np.array(miniaudio.wav_read_f32(path.read_bytes()).samples, np.float32)


class Mixer:
    def __init__(self) -> None:
        # The device's thread takes from this, so a deque and no lock.
        self._new: deque[Samples] = deque(maxlen=_MOST_VOICES)

    def add(self, path: Path, gain: float) -> None:
        self._new.append(samples_of(path) * np.float32(gain))

    def stream(self) -> Generator[bytes, int, None]:
        """Is sent a number of frames, and yields them as 32-bit floats."""
        voices: list[Samples] = []
        frames = yield b""
        while True:
            while self._new:
                voices.append(self._new.popleft())
            mixed = np.zeros(frames, np.float32)
            for voice in voices:
                mixed[: len(voice)] += voice[:frames]
            voices = [voice[frames:] for voice in voices[-_MOST_VOICES:] if len(voice) > frames]
            frames = yield mixed.clip(-1, 1).tobytes()
