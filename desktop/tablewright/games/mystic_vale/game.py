"""Mystic Vale as the engine sees it: set-up, view, re-deal and result."""

from tablewright.engine.chance import Chance
from tablewright.engine.seats import WHO
from tablewright.engine.views import Result, knows, places_by
from tablewright.engine.wording import listed
from tablewright.games.mystic_vale.components import ROWS
from tablewright.games.mystic_vale.effects import vocabulary  # noqa: F401
from tablewright.games.mystic_vale.rules.scoring import score_parts, tie_breaker
from tablewright.games.mystic_vale.rules.setup import deal
from tablewright.games.mystic_vale.state import Player, ValeState
from tablewright.games.mystic_vale.view import ValeTable, table_of
from tablewright.games.mystic_vale.wording import ValeNarrator


class MysticVale(ValeState, kw_only=True):
    narrator = ValeNarrator

    def set_up(self) -> None:
        deal(self)

    def table(self, viewer: int | None) -> ValeTable:
        return table_of(self, viewer)

    def stage(self) -> str:
        if self.phase == "setup":
            return "Setting up"
        if self.equinox:
            return f"{'Night' if self.night else 'Day'} {self.turn // 2 + 1}"
        return f"Round {self.turn // self.players + 1}"

    def standing(self) -> list[int]:
        return [sum(score_parts(self, seat).values()) for seat in range(self.players)]

    def redeal(self, seat: int | None, chance: Chance) -> None:
        for owner, player in enumerate(self.seats):
            _redeal_deck(player, knows(seat, owner), chance)
        stack = self.rows[ROWS:] if self.stack_is_face_down else []
        for level, deck in enumerate(self.decks):
            places = [
                (row, index)
                for row in stack
                for index, ware in enumerate(row)
                if ware and self.components.deck_of(ware) == level
            ]
            cut = self.cut if level == 0 else []
            unseen = sorted(deck + cut + [row[index] for row, index in places])
            chance.shuffle(unseen)
            for row, index in places:
                row[index] = unseen.pop()
            deck[:], cut[:] = unseen[: len(deck)], unseen[len(deck) :]

    def result(self) -> Result:
        seats = range(self.players)
        parts = [score_parts(self, seat) for seat in seats]
        scores = [sum(own.values()) for own in parts]
        counts = [tie_breaker(self, seat) for seat in seats]
        places = places_by(list(zip(scores, counts, strict=True)))
        winners = [seat for seat in seats if places[seat] == 1]
        tie_break = ""
        if scores.count(max(scores)) > 1:
            outcome = "wins the tie" if len(winners) == 1 else "share the win, each"
            tie_break = (
                f"{listed(WHO[seat] for seat in winners)} {outcome} with {counts[winners[0]]} in "
                "level 3 advancements and level 2 vales."
            )
        categories = {name: [own[name] for own in parts] for name in parts[0]}
        return Result(scores, winners, places, categories, tie_break)


def _redeal_deck(player: Player, owner: bool, chance: Chance) -> None:
    deck, known = player.deck, player.known
    if not known:
        deck.sort()
        chance.shuffle(deck)
        return
    peeked = [place for place, card in enumerate(deck) if known.get(card) is False]
    places = [i for i, card in enumerate(deck) if card not in known or not (known[card] or owner)]
    unseen = sorted(deck[place] for place in places)
    chance.shuffle(unseen)
    for place, card in zip(places, unseen, strict=True):
        deck[place] = card
    public = {card: True for card, to_all in known.items() if to_all}
    player.known = public | {deck[place]: False for place in peeked}
