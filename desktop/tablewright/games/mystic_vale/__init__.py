"""Mystic Vale."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tablewright.engine.title import Option, Title

if TYPE_CHECKING:
    from tablewright.engine.game import Game
    from tablewright.engine.reasons import Reasons
    from tablewright.engine.strategy import Strategy


def _rules() -> type[Game]:
    from tablewright.games.mystic_vale.game import MysticVale

    return MysticVale


def _strategy() -> Strategy[Any]:
    from tablewright.games.mystic_vale.bot.strategy import MysticValeStrategy

    return MysticValeStrategy()


def _reasons() -> Reasons[Any]:
    from tablewright.games.mystic_vale.bot.reasons import MysticValeReasons

    return MysticValeReasons()


TITLE = Title(
    id="mystic-vale",
    name="Mystic Vale",
    tagline="Craft your cards layer by layer, and push your luck.",
    players=range(2, 7),
    score_name="victory points",
    rules=_rules,
    strategy=_strategy,
    reasons=_reasons,
    notice=(
        "The rules and the abilities of advancements and vales are the printed ones. Most costs, "
        "symbols and points, the totems' texts and the conclaves' lists are our stand-ins. If you "
        "own the game, you can enter the printed ones under Cards."
    ),
    options=(
        Option(
            "equinox",
            "Equinox",
            {"off": "Off", "on": "Day and Night commons", "small-table": "Small Table"},
            help=(
                "Strongly advised with 5 or 6. At one machine the two turns are played one after "
                "the other, night first. Small Table makes the Night commons a travelling stack."
            ),
            advised=lambda players: "on" if players >= 5 else "off",
        ),
        Option(
            "totems",
            "Totems",
            {"off": "Off", "on": "Deal two, keep one"},
            help="A faster, less even game. All should agree; not for newcomers or tournaments.",
        ),
        Option(
            "conclaves",
            "Conclaves",
            {"off": "Off: every card", "random": "Drawn at random"},
            help="Themed lists that decide which advancements and vales are in the game.",
            lists="conclaves",
        ),
    ),
)
