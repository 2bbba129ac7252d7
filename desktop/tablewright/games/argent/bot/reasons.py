"""Why one move is better than another, in rewards, attacks and what the Voters count."""

from collections.abc import Sequence

from tablewright.engine.components import Component
from tablewright.engine.events import Event
from tablewright.engine.moves import Move
from tablewright.engine.reasons import (
    Count,
    Happening,
    Measures,
    Reasons,
    Sources,
    Trial,
    tallied,
)
from tablewright.engine.seats import WHO
from tablewright.engine.wording import counted
from tablewright.games.argent.bot.voter_odds import DRIFT, seated_odds, seen_tallies
from tablewright.games.argent.card_text import capital, goods_words, mage_name, titled, words_of
from tablewright.games.argent.components import Level, traits_wording
from tablewright.games.argent.effects.base import Effect
from tablewright.games.argent.game import Argent
from tablewright.games.argent.rules.payouts import Collect
from tablewright.games.argent.rules.scoring import DEPARTMENTS
from tablewright.games.argent.view import known_voters

_UNITS: dict[str, tuple[str, str]] = {
    "influence": ("IP", "IP"),
    "supporters": ("Supporter", "Supporters"),
    "gold": ("Gold", "Gold"),
    "mana": ("Mana", "Mana"),
    "marks": ("Mark", "Marks"),
    "intelligence": ("INT", "INT"),
    "wisdom": ("WIS", "WIS"),
    "research": ("Spell level", "Spell levels"),
    "treasures": ("Treasure", "Treasures"),
    "consumables": ("Consumable", "Consumables"),
    "diversity": ("point of Diversity", "points of Diversity"),
} | {name: (f"point of {titled(name)}", f"points of {titled(name)}") for name in DEPARTMENTS}
_SETTING_UP = ("candidates", "draft")
_PLACING = ("place", "strike", "shove")


class ArgentReasons(Reasons[Argent]):
    def effect(self, game: Argent, move: Move, trials: Sequence[Trial]) -> str:
        seat, verb = game.to_move, move.verb.removeprefix("fast-")
        assert seat is not None
        if verb == "ring" and len(game.bell_tower) == 1:
            office = game.seats[seat].office
            unplaced = f", with {counted(len(office), 'Mage')} of yours unplaced"
            return "rings the last bell" + unplaced * bool(office)
        if verb == "recruit":
            colour = move.piece.removeprefix("supply-")
            powers = traits_wording(tuple(game.campus.powers[colour].values()), "this Mage").full
            return f"takes a {mage_name(colour)} Mage" + f" ({powers.rstrip('.')})" * bool(powers)
        if verb == "cast" and isinstance(spell := game.components.cards.get(move.piece), Level):
            return f"casts a Spell that reads {_quoted(spell.do)}"
        if isinstance(asked := game.decision, Collect):
            reward = _quoted(asked.slot(game).do)
            if move.verb == "forgo":
                return f"takes 1 IP, in place of {reward}"
            return f"takes the reward {reward}" if move.verb == "collect" and not move.piece else ""
        spot = game.campus.spots.get(move.target)
        if verb not in _PLACING or not spot or not spot.slot.do:
            return ""
        slot = "a merit slot" if spot.slot.merit else "a slot"
        price = f"costs {goods_words(spot.slot.cost)} and " if spot.slot.cost else ""
        return f"takes {slot} that {price}reads {_quoted(spot.slot.do)}"

    def card(self, game: Argent, move: Move) -> Component | None:
        card = game.components.cards.get(move.piece)
        return card if isinstance(card, Component) else None

    def measures(self, game: Argent, trial: Trial) -> Measures:
        end, you = trial.end, game.to_move
        assert isinstance(end, Argent) and you is not None
        known, voters = known_voters(game, you), game.components.voters
        stakes = dict.fromkeys(DRIFT, 0.2)
        for voter, chance in seated_odds(game, known).items():
            stakes[voters[voter].counts] += chance
        found: dict[Count | Happening, float] = {
            Count(seat, *_UNITS[category], 0.5 * stakes[category] / DRIFT[category]): count
            for seat, counts in enumerate(seen_tallies(end, you))
            for category, count in counts.items()
        }
        for mage in end.mages if game.phase in _SETTING_UP else ():
            name = f"{mage_name(mage.colour)} Mage"
            count = Count(mage.owner, name, f"{name}s", 1.0)
            found[count] = found.get(count, 0) + 1
        for cast in end.ballots:
            if cast.voter in known and cast.winner is not None:
                who = "you win" if cast.winner == you else f"{WHO[cast.winner]} wins"
                clause = f"{who} the vote for {voters[cast.voter].title}"
                found[Happening(clause, 1.0 if cast.winner == you else -0.9)] = 1
        return found

    def span(self, game: Argent) -> str:
        return "after the draft" if game.phase in _SETTING_UP else "by the end of the round"

    def sources(self, game: Argent, events: Sequence[Event]) -> Sources:
        found: Sources = {}
        for cast in game.ballots:
            voter = game.components.voters[cast.voter]
            found[voter.title] = [
                f"{counted(count, *_UNITS[voter.counts])}{': ' * bool(cards)}{cards}"
                for seat, count in enumerate(cast.counts)
                for cards in [tallied(_counted_cards(game, seat, voter.counts))]
            ]
        return found


def _quoted(effects: Sequence[Effect]) -> str:
    """Not every text begins with a verb, so none is fitted into a sentence."""
    return f"“{capital(words_of(effects))}”"


def _counted_cards(game: Argent, seat: int, category: str) -> list[str]:
    """A book's name stands once for each of its levels."""
    player, box, names = game.seats[seat], game.components, []
    for book, levels in player.books.items():
        if (department := box.books[book].department) and category in ("research", department):
            names += [game.name(book)] * levels
    for card in player.cards + player.exhausted_treasures + player.discards + player.secrets:
        if supporter := box.supporters.get(card):
            counts = ["supporters", game.wild_departments.get(card, supporter.department)]
        else:
            counts = ["treasures" if box.vault[card].kind == "treasure" else "consumables"]
        if category in counts:
            names.append(game.name(card))
    return names
