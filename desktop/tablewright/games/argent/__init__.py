"""Argent."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tablewright.engine.title import Title

if TYPE_CHECKING:
    from tablewright.engine.game import Game
    from tablewright.engine.strategy import Strategy


def _rules() -> type[Game]:
    from tablewright.games.argent.game import Argent

    return Argent


def _strategy() -> Strategy[Any]:
    from tablewright.games.argent.strategy import ArgentStrategy

    return ArgentStrategy()


TITLE = Title(
    id="argent",
    name="Argent",
    tagline="Place mages, sling spells and court a secret electorate.",
    players=range(2, 6),
    score_name="votes",
    rules=_rules,
    strategy=_strategy,
)
