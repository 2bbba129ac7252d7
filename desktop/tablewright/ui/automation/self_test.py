"""Proves that an installation works, by playing in the real window as a person would."""

import os
import pkgutil
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QFontDatabase, QImageReader
from PySide6.QtTest import QTest

import tablewright
from tablewright.bots.levels import bot_move, random_move
from tablewright.bots.worker import Answer, BotWorker
from tablewright.engine.errors import TablewrightError
from tablewright.engine.files.user_folders import user_folder
from tablewright.engine.match import Match
from tablewright.engine.seats import default_seats
from tablewright.games import TITLES
from tablewright.ui.app.about import libraries, licences
from tablewright.ui.app.settings import Preferences
from tablewright.ui.app.window import MainWindow
from tablewright.ui.automation.mouse_driver import MouseDriver, OutOfReach
from tablewright.ui.automation.trials import try_expert, try_ratings, try_sound
from tablewright.ui.boards import THEMES
from tablewright.ui.cards.trial import try_packs
from tablewright.ui.painting.assets import BODY_FONT
from tablewright.ui.phones.trial import try_phones
from tablewright.ui.screens.play import PlayScreen

# The opening goes on until the mouse and the bot have each made this many moves.
OPENING_MOVES = 8
CLOSING_MOVES = 6
_PATIENCE_SECONDS = 60
_SEED = 1


class Outcome(Struct, frozen=True):
    name: str
    passed: bool
    detail: str


class Failure(Exception):
    """The text says what is wrong."""


class _WatchedWorker(BotWorker):
    """The table covers for a failed bot with a random move; the self-test must not."""

    def __init__(self) -> None:
        super().__init__(_PATIENCE_SECONDS)
        self.answers: list[Answer] = []

    def poll(self) -> Answer | None:
        if answer := super().poll():
            self.answers.append(answer)
        return answer


def run_checks(games: Sequence[str], screenshots: Path | None = None) -> Iterator[Outcome]:
    checks: dict[str, Callable[[_Trial], str]] = {"program": partial(_check_program, games)}
    checks["sound"] = lambda _: try_sound(games)
    checks["expert"] = lambda _: try_expert(games)
    checks["ratings"] = lambda _: try_ratings()
    checks |= {game: partial(_check_game, game) for game in games}
    checks["phones"] = _check_phones
    checks["packs"] = lambda trial: try_packs()
    for name, check in checks.items():
        with _scratch_home(), _Trial(name, screenshots) as trial:
            try:
                outcome = Outcome(name, True, check(trial))
            except Exception as error:
                # An error in a handler comes first, and is why the check then went wrong.
                cause = trial.errors[0] if trial.errors else error
                plain = isinstance(cause, Failure | OutOfReach | TablewrightError)
                detail = str(cause) if plain else "".join(traceback.format_exception(cause))
                outcome = Outcome(name, False, detail)
        yield outcome


class _Trial:
    """A window of its own, and the errors that Qt's loop would otherwise only print."""

    def __init__(self, name: str, screenshots: Path | None) -> None:
        self._name, self._screenshots = name, screenshots
        self.errors: list[BaseException] = []
        preferences = Preferences()
        preferences.set(glide_milliseconds=0, bot_pause_milliseconds=0)
        self.window = MainWindow(preferences)
        self.window.resize(1280, 650)

    def __enter__(self) -> "_Trial":
        self._usual_hook = sys.excepthook
        sys.excepthook = lambda kind, error, trace: self.errors.append(error)
        self.window.show()
        return self

    def __exit__(self, *_: object) -> None:
        if self.window.game:
            self.window.game.leave()
        self.window.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sys.excepthook = self._usual_hook

    def settle(self) -> None:
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.errors:
            raise self.errors[0]

    def look(self, moment: str) -> None:
        """Paint the whole window, which is itself a check."""
        self.settle()
        picture = self.window.grab()
        self.settle()
        if self._screenshots:
            path = self._screenshots / f"{self._name}-{moment}.png"
            _require(picture.save(str(path)), f"cannot write {path}")

    def table(self) -> PlayScreen:
        self.settle()
        if self.window.game is None:
            raise Failure("the table did not open")
        return self.window.game


def _check_program(games: Sequence[str], trial: _Trial) -> str:
    # Most modules load on first use, so one that an installer lost would go unnoticed.
    others = {game.replace("-", "_") for game in TITLES if game not in games}
    found = pkgutil.walk_packages(tablewright.__path__, "tablewright.")
    modules = [module.name for module in found if others.isdisjoint(module.name.split("."))]
    for module in modules:
        import_module(module)
    for family in {BODY_FONT, *(theme.title_font for theme in THEMES.values())}:
        _require(QFontDatabase.hasFamily(family), f"the font {family} did not load")
    readable = {bytes(kind.data()).decode() for kind in QImageReader.supportedImageFormats()}
    for kind in ("png", "jpeg", "svg"):
        _require(kind in readable, f"Qt cannot read {kind} pictures")
    texts = licences()
    for part in ("Qt and PySide6", *(f"Library: {name}" for name in libraries())):
        _require(part in texts, f"the licence text of {part} is missing")
    _require(QTest.qWaitForWindowExposed(trial.window), "the window did not appear")
    trial.window.show_launcher()
    trial.look("launcher")
    return f"{len(modules)} modules, the fonts, the picture formats, the licences and the launcher"


def _check_phones(trial: _Trial) -> str:
    trial.window.play(tablewright.new_match("ra", default_seats(["human", "human"]), _SEED))
    return try_phones(trial.window.phones, trial.table().host, trial.settle)


def _check_game(game: str, trial: _Trial) -> str:
    match = tablewright.new_match(game, default_seats(["human", "normal"]), _SEED)
    by_mouse, by_bot = _play_opening(trial, match)
    by_mouse += _play_ending(trial, match.copy())
    return f"{by_mouse} moves by mouse, {by_bot} by the bot's process, saved, reopened, scored"


def _play_opening(trial: _Trial, match: Match) -> tuple[int, int]:
    trial.window.play(match)
    screen = trial.window.game
    assert screen
    screen.host.bots.close()
    screen.host.bots.worker = worker = _WatchedWorker()
    screen.host.publish()
    driver, by_mouse = MouseDriver(screen), 0
    while match.to_move is not None and min(by_mouse, len(worker.answers)) < OPENING_MOVES:
        trial.settle()
        driver.get_ready()
        if screen.host.humans_turn:
            driver.make(bot_move(match, "easy"), drag=by_mouse % 3 < 2)
            by_mouse += 1
        else:
            _require(screen.host.bots.busy, "the bot was not asked for its move")
            time.sleep(0.005)
        for answer in worker.answers[-1:]:
            _require(not answer.fault, answer.fault)
    trial.look("table")
    _require(not screen.host.save_failure, screen.host.save_failure)
    saved = tablewright.load_match(screen.host.save_path or "")
    _require(saved.view(0) == match.view(0), "the autosave differs from the game on the table")
    screen.host.bots.close()
    return by_mouse, len(worker.answers)


def _play_ending(trial: _Trial, match: Match) -> int:
    """Skip the middle of the game, open it from a file, and make the last moves by mouse."""
    opening = len(match.history)
    while match.to_move is not None:
        match.play(random_move(match))
    result = match.result
    moves = [entry.move for entry in match.history[opening:][-CLOSING_MOVES:]]
    match.rewind(len(match.history) - len(moves))
    match.seats[:] = default_seats(["human"] * len(match.seats))
    match.save(save := user_folder() / "Zoë's game.tablewright")
    _require(trial.window.open_save(save), "the saved game did not open")
    driver = MouseDriver(screen := trial.table())
    for move in moves:
        driver.get_ready()
        driver.make(move)
        trial.settle()
    driver.get_ready()
    _require(screen.host.match.result == result, "the reopened game ended differently")
    trial.look("result")
    shown = screen.result_screen and screen.result_screen.isVisible()
    _require(shown, "the result did not show")
    return len(moves)


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failure(otherwise)


@contextmanager
def _scratch_home() -> Iterator[None]:
    usual = os.environ.get("TABLEWRIGHT_HOME", "")
    with TemporaryDirectory(prefix="tablewright-", ignore_cleanup_errors=True) as folder:
        os.environ["TABLEWRIGHT_HOME"] = folder
        try:
            yield
        finally:
            os.environ["TABLEWRIGHT_HOME"] = usual
