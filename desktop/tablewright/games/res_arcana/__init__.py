"""Res Arcana."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tablewright.engine.title import Option, Title

if TYPE_CHECKING:
    from tablewright.engine.game import Game
    from tablewright.engine.reasons import Reasons
    from tablewright.engine.strategy import Strategy


def _rules() -> type[Game]:
    from tablewright.games.res_arcana.game import ResArcana

    return ResArcana


def _strategy() -> Strategy[Any]:
    from tablewright.games.res_arcana.bot.strategy import ResArcanaStrategy

    return ResArcanaStrategy()


def _reasons() -> Reasons[Any]:
    from tablewright.games.res_arcana.bot.reasons import ResArcanaReasons

    return ResArcanaReasons()


TITLE = Title(
    id="res-arcana",
    name="Res Arcana",
    tagline="Turn eight artifacts into an engine, and race to ten points.",
    players=range(2, 5),
    score_name="victory points",
    keeps_secrets=True,
    rules=_rules,
    strategy=_strategy,
    reasons=_reasons,
    options=(
        Option(
            "setup",
            "Deal",
            {"standard": "Standard", "discovery": "Discovery sets", "draft": "Draft"},
            help="Discovery sets suit a first game: fixed mages and hands, and the Sun sides.",
        ),
        Option(
            "places",
            "Places of Power",
            {"random": "Random sides", "sun": "Sun sides"},
            help="Which side of each of the five tiles lies face up.",
        ),
        Option(
            "newcomers",
            "Newcomers",
            {"none": "None"},
            help="A handicap: these seats get a discovery set, and the others the usual deal.",
            lists="seats",
        ),
        Option(
            "sets",
            "Discovery sets go",
            {"by-seat": "By seat", "chosen": "By choice"},
            help="Whether those who get a discovery set choose it, in turn order.",
            advised=lambda players: "chosen",
        ),
        Option(
            "start-gold",
            "Starting Gold",
            {"on": "1 Gold", "off": "No Gold"},
            help="Whether the starting pool has its Gold.",
            house_rule=True,
        ),
        Option(
            "take-stored",
            "Stored essences",
            {"all": "Take all or none", "any": "Take any part"},
            help="How much may be taken off a component when collecting.",
            house_rule=True,
        ),
        Option(
            "draft-pass",
            "Draft packs",
            {"alternate": "Left, then right", "left": "Always left"},
            help="With Always left, the mage is also chosen before the hand is drawn.",
            house_rule=True,
        ),
    ),
)
