"""A table that stages its moves, with the test as its clock."""

import tablewright
from tablewright.engine.chance import Chance
from tablewright.engine.seats import Seat
from tests.recording import SETUPS
from tests.ui.mouse import sit_down

_COLOURS = ("red", "blue", "green")


def recorded(game, humans=1):
    """The recorded playthrough's deal, and its moves."""
    players, options = SETUPS[game]
    seats = [
        Seat(colour.title(), colour, "human" if index < humans else "easy")
        for index, colour in enumerate(_COLOURS[:players])
    ]
    match, chance = tablewright.new_match(game, seats, 2026, options), Chance.seeded(2026, 1)
    played = match.copy()
    while played.to_move is not None:
        moves = played.view(played.to_move).moves
        played.play(moves[chance.below(len(moves))])
    return match, [entry.move for entry in played.history]


def staged_table(window, qtbot, match, **settings):
    """The test moves for the bots too."""
    window.preferences.set(**{"glide_milliseconds": 200, "muted": True} | settings)
    driver = sit_down(window, qtbot, match)
    driver.screen.host.scripted = True
    driver.screen.host.bots.stop()
    return driver


def steps(screen):
    """Yields the beat on show at each step of the staging, until it ends."""
    stager = screen.staging.stager
    stager.catch_up()
    while stager.busy:
        yield stager.beat
        stager.advance()
        stager.catch_up()


def picture(screen):
    """All that is on the table once the glides have ended, apart from the marks."""
    scene = screen.table.table
    scene.animation.arrive()
    pins = set(screen.staging.marks.pins.values())
    items = [item for item in scene.items() if not item.parentItem() and item not in pins]
    items.sort(key=lambda item: item.zValue())
    return [(item.picture, item.pose, item.isVisible()) for item in items]
