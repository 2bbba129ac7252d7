"""Argent: The Consortium, with the Festival of Masks module."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tablewright.engine.title import Option, Title

if TYPE_CHECKING:
    from tablewright.engine.game import Game
    from tablewright.engine.reasons import Reasons
    from tablewright.engine.strategy import Strategy


def _rules() -> type[Game]:
    from tablewright.games.argent.game import Argent

    return Argent


def _strategy() -> Strategy[Any]:
    from tablewright.games.argent.bot.strategy import ArgentStrategy

    return ArgentStrategy()


def _reasons() -> Reasons[Any]:
    from tablewright.games.argent.bot.reasons import ArgentReasons

    return ArgentReasons()


_SIDES = {"a": "A sides", "b": "B sides", "mixed": "Mixed at random"}

TITLE = Title(
    id="argent",
    name="Argent",
    tagline="Place mages, sling spells and court a secret electorate.",
    players=range(2, 6),
    score_name="votes",
    keeps_secrets=True,
    rules=_rules,
    strategy=_strategy,
    reasons=_reasons,
    options=(
        Option(
            "masks",
            "Festival of Masks",
            {"off": "Off", "on": "On"},
            "Adds 24 Masks, of which each player may wear one a round, and six Vault cards.",
            advised=lambda players: "on",
        ),
        Option(
            "layout",
            "University",
            {"preset": "First-game layout", "random": "Random rooms"},
            "The Council Chamber, Library and Infirmary are in every game.",
        ),
        Option(
            "rooms",
            "Room sides",
            _SIDES,
            "B sides are more intricate. Two players or Masks may force some.",
        ),
        Option("powers", "Mage powers", _SIDES, "Each colour has one power for the whole table."),
    ),
    notice=(
        "The rules follow the 2017 rulebook. Most card and room values come from a fan-made list "
        "and were not checked against the printed cards; the preset room positions are our own."
    ),
)
