"""Res Arcana."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tablewright.engine.title import Title

if TYPE_CHECKING:
    from tablewright.engine.game import Game
    from tablewright.engine.strategy import Strategy


def _rules() -> type[Game]:
    from tablewright.games.res_arcana.game import ResArcana

    return ResArcana


def _strategy() -> Strategy[Any]:
    from tablewright.games.res_arcana.strategy import ResArcanaStrategy

    return ResArcanaStrategy()


TITLE = Title(
    id="res-arcana",
    name="Res Arcana",
    tagline="Turn eight artifacts into an engine, and race to ten points.",
    players=range(2, 5),
    score_name="victory points",
    rules=_rules,
    strategy=_strategy,
)
