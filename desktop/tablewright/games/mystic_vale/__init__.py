"""Mystic Vale."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tablewright.engine.title import Title

if TYPE_CHECKING:
    from tablewright.engine.game import Game
    from tablewright.engine.strategy import Strategy


def _rules() -> type[Game]:
    from tablewright.games.mystic_vale.game import MysticVale

    return MysticVale


def _strategy() -> Strategy[Any]:
    from tablewright.games.mystic_vale.strategy import MysticValeStrategy

    return MysticValeStrategy()


TITLE = Title(
    id="mystic-vale",
    name="Mystic Vale",
    tagline="Craft your cards layer by layer, and push your luck.",
    players=range(2, 7),
    score_name="victory points",
    rules=_rules,
    strategy=_strategy,
)
