"""Ra."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tablewright.engine.title import Title

if TYPE_CHECKING:
    from tablewright.engine.game import Game
    from tablewright.engine.reasons import Reasons
    from tablewright.engine.strategy import Strategy


def _rules() -> type[Game]:
    from tablewright.games.ra.game import Ra

    return Ra


def _strategy() -> Strategy[Any]:
    from tablewright.games.ra.bot.strategy import RaStrategy

    return RaStrategy()


def _reasons() -> Reasons[Any]:
    from tablewright.games.ra.bot.reasons import RaReasons

    return RaReasons()


TITLE = Title(
    id="ra",
    name="Ra",
    tagline="Bid your suns for the riches of three epochs of Egypt.",
    players=range(2, 6),
    score_name="fame",
    rules=_rules,
    strategy=_strategy,
    reasons=_reasons,
)
