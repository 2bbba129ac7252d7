"""The self-test's checks of what an opening against a `normal` bot does not use."""

from collections.abc import Generator, Sequence
from datetime import UTC, datetime
from threading import Event

import miniaudio  # type: ignore[import-untyped]

import tablewright
from tablewright.bots.judge import judge_of
from tablewright.bots.levels import bot_move, random_move, strategy_of
from tablewright.engine.errors import TablewrightError
from tablewright.engine.seats import default_seats
from tablewright.games import TITLES
from tablewright.host.records.outcomes import outcome_of
from tablewright.host.records.players import FIRST_RATING, players_in
from tablewright.ui.sound.mixer import Mixer, samples_of
from tablewright.ui.sound.names import SAMPLE_RATE, SOUNDS, sound_file

_PATIENCE_SECONDS = 60


def try_sound(games: Sequence[str]) -> str:
    """Plays into a device that goes nowhere, so that a machine with no speaker can pass."""
    files = [sound_file(game, sound) for game in games for sound in SOUNDS]
    if silent := [file for file in files if not samples_of(file).any()]:
        raise TablewrightError(f"{silent[0]} is silent")
    mixer, heard = Mixer(), Event()
    mixer.add(files[0], 1)

    def listened_to() -> Generator[bytes, int, None]:
        samples = next(mixed := mixer.stream())
        while True:
            samples = mixed.send((yield samples))
            if any(samples):
                heard.set()

    next(stream := listened_to())
    kind, nowhere = miniaudio.SampleFormat.FLOAT32, [miniaudio.Backend.NULL]
    with miniaudio.PlaybackDevice(kind, 1, SAMPLE_RATE, 20, backends=nowhere) as device:
        device.start(stream)
        if not heard.wait(_PATIENCE_SECONDS):
            raise TablewrightError("the audio device asked for no sound")
    return f"{len(files)} sounds read, and one mixed and played without a speaker"


def try_expert(games: Sequence[str]) -> str:
    for game in games:
        judge_of(strategy_of(TITLES[game]))
    match = tablewright.new_match("ra", seed=1)
    match.play(move := bot_move(match, "expert"))
    return f"each game's network read, and the move '{move}' chosen in Ra"


def try_ratings() -> str:
    match = tablewright.new_match("ra", default_seats(["human", "normal"]), seed=1)
    while match.to_move is not None:
        match.play(random_move(match))
    [player] = players_in([outcome_of(match, "trial", datetime.now(UTC))])
    if (rating := player.titles["ra"].rating) == FIRST_RATING:
        raise TablewrightError("a finished game did not change its player's rating")
    return f"one game took a rating from {FIRST_RATING} to {rating:.0f}"
