"""The sounds that every game has, each in a voice of its own."""

from pathlib import Path
from typing import Literal, get_args

from tablewright.engine.files.bundled import bundled

Sound = Literal[
    "tap",  # a word, such as a pass
    "place",  # a piece is put down
    "card",  # a card is drawn or shown
    "gain",
    "pay",
    "strike",  # an attack, a wound or a loss
    "call",  # a turning point
    "doom",  # a turning point for the worse
    "score",
    "round",
    "turn",  # play comes to a person after the bots
    "victory",
]
SOUNDS: tuple[Sound, ...] = get_args(Sound)
SAMPLE_RATE = 16_000


def sound_file(game: str, sound: Sound) -> Path:
    return bundled(f"resources/sounds/{game}/{sound}.wav")
