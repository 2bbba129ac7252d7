"""A game of one choice, whose right answer is known: for tests of the search and the levels."""

from tablewright import Move
from tablewright.engine.chance import Chance
from tablewright.engine.components import Components
from tablewright.engine.game import Game
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.engine.strategy import Learned, Search, Strategy
from tablewright.engine.title import Title
from tablewright.engine.views import Result, places_by

# What each move pays for each face of a hidden die.
PAYS = {
    "safe": (2, 2, 2, 2, 2, 2),
    "good": (0, 0, 6, 6, 6, 6),
    "rash": (9, 0, 0, 0, 0, 0),
}


class Pay(Step, frozen=True):
    wager: str

    def run(self, game):
        if self.wager == "loop":
            game.push(self)
        else:
            game.emit("lifted", reveals=self.wager != "safe")
            game.won = PAYS[self.wager][game.die]


class Choose(Decision, frozen=True):
    wagers: tuple[str, ...]

    def offers(self, game):
        return [Offer(Move(wager), Pay(wager)) for wager in self.wagers]


class Wager(Game, kw_only=True):
    die: int = 0
    won: int = 0

    def redeal(self, seat, chance):
        self.die = chance.below(6)

    def result(self):
        scores = [self.won, 0]
        return Result(scores, [], places_by([(score,) for score in scores]), {})


def position(*wagers, die=0):
    game = Wager(components=Components(), options={}, players=2, chance=Chance(1), die=die)
    game.push(Choose(0, wagers))
    game.advance()
    return game


class Opinion(Strategy):
    """Rates the moves as it is told to, and searches as it is told to."""

    def __init__(self, ratings, **search):
        super().__init__(Learned())
        self.ratings = {Move(wager): rating for wager, rating in ratings.items()}
        self.plan = Search(**search)

    def easy(self, game):
        return self.ratings

    normal = easy

    def search(self, game):
        return self.plan


def title(strategy):
    return Title(
        id="wager",
        name="Wager",
        tagline="",
        players=range(2, 3),
        score_name="coins",
        rules=lambda: Wager,
        strategy=lambda: strategy,
    )
