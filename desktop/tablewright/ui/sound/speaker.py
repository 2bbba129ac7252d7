"""Plays sounds from a thread of its own, so that neither loading nor a device delays a frame."""

import atexit
import ctypes
import logging
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from tablewright.ui.sound.names import SAMPLE_RATE, Sound, sound_file

# An open device keeps a laptop awake. Opening it anew also finds headphones that were plugged in.
_IDLE_SECONDS = 20
_BUFFER_MILLISECONDS = 60


def gain_of(volume_percent: int) -> float:
    """Squared, so that equal steps of the setting sound about equal."""
    return (volume_percent / 100) ** 2


@cache
def _hush_alsa() -> object:
    """ALSA prints every device that it lacks on the terminal. The cache keeps our handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


class Speaker:
    """With no audio device it is silent."""

    def __init__(self) -> None:
        self._wanted: SimpleQueue[tuple[Path, float] | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="sound", daemon=True)
        self._thread.start()

    def play(self, game: str, sound: Sound, volume_percent: int) -> None:
        self._wanted.put((sound_file(game, sound), gain_of(volume_percent)))

    def close(self) -> None:
        self._wanted.put(None)
        self._thread.join(2)

    def _serve(self) -> None:
        import miniaudio  # type: ignore[import-untyped]

        from tablewright.ui.sound.mixer import Mixer

        _hush_alsa()
        while wanted := self._wanted.get():
            mixer = Mixer()
            next(stream := mixer.stream())
            try:
                with (
                    suppress(Empty),
                    miniaudio.PlaybackDevice(
                        miniaudio.SampleFormat.FLOAT32,
                        1,
                        SAMPLE_RATE,
                        _BUFFER_MILLISECONDS,
                        app_name="Tablewright",
                    ) as device,
                ):
                    device.start(stream)
                    while wanted:
                        mixer.add(*wanted)
                        wanted = self._wanted.get(timeout=_IDLE_SECONDS)
                    return
            except (miniaudio.MiniaudioError, OSError) as error:
                logging.getLogger(__name__).info("No sound: %s", error)
                # Looking for a device is slow, so the next try waits for a lull.
                with suppress(Empty):
                    while self._wanted.get(timeout=_IDLE_SECONDS):
                        pass
                    return


@cache
def speaker() -> Speaker:
    """The one speaker, made when first asked for. It opens no device until a sound is due."""
    made = Speaker()
    # The device calls into Python, so it must stop before the interpreter does.
    atexit.register(made.close)
    return made
