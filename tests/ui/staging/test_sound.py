import runpy
import subprocess
import sys
from functools import partial
from itertools import combinations
from pathlib import Path

import miniaudio
import numpy as np
import pytest

from tablewright import TITLES
from tablewright.ui.sound.mixer import Mixer, samples_of
from tablewright.ui.sound.names import SAMPLE_RATE, SOUNDS, sound_file
from tablewright.ui.sound.speaker import Speaker

SCRIPT = Path(__file__).parents[3] / "packaging" / "make_sounds.py"


def power(samples):
    return np.abs(np.fft.rfft(samples, 2 * SAMPLE_RATE)) ** 2


@pytest.mark.parametrize("game", TITLES)
def test_each_sound_is_the_scripts_and_is_short_soft_and_clean(game):
    synthesise = runpy.run_path(str(SCRIPT))["synthesise"]
    for sound in SOUNDS:
        samples = samples_of(sound_file(game, sound))
        assert np.abs(samples * 32768 - synthesise(game, sound)).max() <= 2
        assert len(samples) / SAMPLE_RATE <= (1.5 if sound == "victory" else 1)
        assert 0.2 < np.abs(samples).max() < 0.7
        assert -30 < 10 * np.log10(np.mean(samples**2)) < -12
        assert samples[0] == samples[-1] == 0 and abs(samples.mean()) < 0.005
        # Bins are half a hertz wide: a laptop can play it, and it is never shrill.
        assert power(samples)[2 * 120 : 2 * 4000].sum() > 0.85 * power(samples).sum(), sound


def test_each_game_has_a_voice_of_its_own():
    spectra = [power(samples_of(sound_file(game, "call"))) for game in TITLES]
    assert max(np.corrcoef(one, other)[0, 1] for one, other in combinations(spectra, 2)) < 0.6


def test_the_mixer_adds_sounds_up_without_passing_full_scale():
    mixer, path = Mixer(), sound_file("ra", "doom")
    next(stream := mixer.stream())
    mixer.add(path, 0.25)
    heard = np.frombuffer(b"".join(stream.send(1000) for _ in range(16)), np.float32)
    assert np.array_equal(heard[:14400], samples_of(path) * 0.25) and not heard[14400:].any()
    for _ in range(6):
        mixer.add(path, 1)
    assert np.abs(np.frombuffer(stream.send(14400), np.float32)).max() == 1


def test_with_no_audio_device_it_is_silent_and_tries_once(monkeypatch):
    tries = []

    def no_device(*_, **__):
        tries.append(1)
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    speaker = Speaker()
    speaker.play("ra", "tap", 50)
    speaker.play("ra", "tap", 50)
    speaker.close()
    assert len(tries) == 1 and not speaker._thread.is_alive()


def test_a_device_is_fed_the_sound_at_the_chosen_volume(monkeypatch, qtbot):
    fed, stream = [], Mixer.stream

    def overheard(mixer):
        next(inner := stream(mixer))
        frames = yield b""
        while True:
            fed.append(inner.send(frames))
            frames = yield fed[-1]

    silent = partial(miniaudio.PlaybackDevice, backends=[miniaudio.Backend.NULL])
    monkeypatch.setattr(miniaudio, "PlaybackDevice", silent)
    monkeypatch.setattr(Mixer, "stream", overheard)
    (speaker := Speaker()).play("ra", "tap", 50)
    wanted = (samples_of(sound_file("ra", "tap")) * 0.25).tobytes()
    qtbot.waitUntil(lambda: wanted in b"".join(fed), timeout=20_000)
    speaker.close()


def test_no_sound_library_is_loaded_with_the_table():
    code = "import sys, tablewright.ui.screens.play; sys.exit('miniaudio' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
