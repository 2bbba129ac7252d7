"""Res Arcana as the engine sees it: set-up, view, re-deal and result."""

from tablewright.engine.chance import Chance
from tablewright.engine.seats import WHO
from tablewright.engine.views import Result, places_by
from tablewright.engine.wording import listed

# Importing the vocabulary is what makes its terms known to the card loader.
from tablewright.games.res_arcana.effects import costs  # noqa: F401
from tablewright.games.res_arcana.effects import gains as effects  # noqa: F401
from tablewright.games.res_arcana.essences import GOLD
from tablewright.games.res_arcana.rules.setup import set_up
from tablewright.games.res_arcana.state import Cards, ResArcanaState
from tablewright.games.res_arcana.view import ResArcanaTable, table_of


def _mixed(cards: list[str] | Cards, chance: Chance) -> list[str]:
    pile = sorted(cards)
    chance.shuffle(pile)
    return pile


def _dealt(pile: list[str], count: int) -> Cards:
    return tuple([pile.pop() for _ in range(count)])


class ResArcana(ResArcanaState, kw_only=True):
    def set_up(self) -> None:
        set_up(self)

    def table(self, viewer: int | None) -> ResArcanaTable:
        return table_of(self, viewer)

    def stage(self) -> str:
        return f"Round {self.round}" if self.round else "Setting up"

    def standing(self) -> list[int]:
        return list(map(self.points, range(self.players)))

    def redeal(self, seat: int | None, chance: Chance) -> None:
        others = [player for owner, player in enumerate(self.seats) if owner != seat]
        hidden = [c for p in others for c in p.hand + p.deck + p.pack if c not in p.exposed]
        artifacts = _mixed([*hidden, *self.boxed_artifacts], chance)
        mages = _mixed([*(mage for p in others for mage in p.mages), *self.boxed_mages], chance)
        for player in others:
            unknown = len(player.hand) + len(player.deck) - len(player.exposed)
            cards = _mixed(player.exposed + _dealt(artifacts, unknown), chance)
            player.hand, player.deck = _dealt(cards, len(player.hand)), tuple(cards)
            player.pack = _dealt(artifacts, len(player.pack))
            player.mages = _dealt(mages, len(player.mages))
        self.boxed_artifacts, self.boxed_mages = tuple(artifacts), tuple(mages)
        seen = 0
        if seat is not None:
            own = self.seats[seat]
            own.deck = (*own.deck[: own.seen_deck], *_mixed(own.deck[own.seen_deck :], chance))
            seen = own.seen_monuments
        pile = self.monument_deck
        self.monument_deck = (*pile[:seen], *_mixed(pile[seen:], chance))

    def result(self) -> Result:
        scores = self.standing()
        wealth = [sum(player.pool) + player.pool[GOLD] for player in self.seats]
        places = places_by(list(zip(scores, wealth, strict=True)))
        winners = [seat for seat, place in enumerate(places) if place == 1]
        tie_break = ""
        if scores.count(max(scores)) > 1:
            names, pool = listed(WHO[seat] for seat in winners), wealth[winners[0]]
            outcome = "wins the tie" if len(winners) == 1 else "share the win, each"
            tie_break = f"{names} {outcome} with a pool worth {pool}, Gold counting double."
        return Result(scores, winners, places, self._categories(), tie_break)

    def _categories(self) -> dict[str, list[int]]:
        rows = {kind: [0] * self.players for kind in ("Artifact", "Monument", "Place of Power")}
        for seat, player in enumerate(self.seats):
            for card in player.board:
                if points := self.points_of(seat, card):
                    rows.setdefault(self.card(card).kind, [0] * self.players)[seat] += points
        named = {
            "Places of Power" if kind == "Place of Power" else f"{kind}s": row
            for kind, row in rows.items()
        }
        token = self.components.setup.first_player_points
        named["First Player"] = [token * (s == self.first_player) for s in range(self.players)]
        bonus = [player.bonus for player in self.seats]
        return named | {"Reacts to the check": bonus} if any(bonus) else named
