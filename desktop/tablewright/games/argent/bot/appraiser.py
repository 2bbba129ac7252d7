"""Finds a seat's prices in any position, and remembers their parts from one position to the next.

Each part is kept under all that it is made from, and that is only what the seat may know. Parts
are compared by identity, so those that are alike are made one, and each is a cheap key to the next.
"""

from collections.abc import Mapping

from tablewright.engine.memo import Latest
from tablewright.games.argent.bot.card_prices import CardPrices, backed
from tablewright.games.argent.bot.card_values import Potential
from tablewright.games.argent.bot.values import Prices, may_recruit
from tablewright.games.argent.bot.voter_odds import Electorate, Race, seen_tally, tie_winner
from tablewright.games.argent.components import ArgentComponents
from tablewright.games.argent.rules.scoring import Tally
from tablewright.games.argent.state import ArgentState, Player
from tablewright.games.argent.view import known_voters


class _Holdings:
    """What a seat's books and cards count for."""

    def __init__(self, counts: Tally) -> None:
        self.counts = counts

    def tally(self, player: Player) -> Tally:
        counts, goods = self.counts.copy(), player.goods
        counts["influence"] = goods["ip"]
        counts["gold"] = goods["gold"]
        counts["mana"] = goods["mana"]
        counts["marks"] = len(player.marks)
        counts["intelligence"] += goods["int"]
        counts["wisdom"] += goods["wis"]
        return counts


class Appraiser:
    def __init__(self, box: ArgentComponents, tuned: Mapping[str, float]) -> None:
        self.potential, self.spread = Potential(box, tuned), max(0.1, tuned["spread"])
        self._electorates: Latest[Electorate] = Latest()
        self._alike_electorates: Latest[Electorate] = Latest()
        self._holdings: Latest[_Holdings] = Latest()
        self._alike_holdings: Latest[_Holdings] = Latest()
        self._card_prices: Latest[CardPrices] = Latest()
        self._prices: Latest[Prices] = Latest()

    def prices(self, game: ArgentState, seat: int) -> Prices:
        own, wilds = game.seats[seat], tuple(game.wild_departments.items())
        holdings, marks, goods = [], [], []
        for other, player in enumerate(game.seats):
            secrets = player.secrets if player is own else len(player.secrets)
            books = tuple(player.books), tuple(player.books.values())
            key = books, player.cards, player.exhausted_treasures, player.discards, secrets, wilds
            holdings.append(
                self._holdings.get(key) or self._holdings.keep(key, self._count(game, other, seat))
            )
            marks.append(player.marks)
            goods.append(tuple(player.goods.values()))
        electorate, ahead = self._electorate(game, seat, tuple(marks)), tie_winner(game)
        standing = (
            seat, game.round, game.phase, game.resolving_room, game.plan, electorate, ahead,
            own.goods["int"], own.goods["wis"], tuple(holdings), tuple(game.on_offer.values()),
        )  # fmt: skip
        cards, recruits = self._card_prices.get(standing), may_recruit(game, seat)
        if cards and (prices := self._prices.get((cards, recruits, *goods))):
            return prices
        tallies = list(map(_Holdings.tally, holdings, game.seats))
        race = Race(game, seat, tallies, electorate, ahead, self.spread)
        if not cards:
            cards = self._card_prices.keep(standing, CardPrices(game, seat, race, self.potential))
        prices = Prices(game, seat, race, cards, recruits)
        return self._prices.keep((cards, recruits, *goods), prices)

    def _electorate(
        self, game: ArgentState, seat: int, marks: tuple[tuple[int, ...], ...]
    ) -> Electorate:
        """The true Voters only find it quickly: it is made from those that the seat has seen."""
        key = game.voters, game.absent_voters, seat, marks
        if found := self._electorates.get(key):
            return found
        known, alike = known_voters(game, seat), self._alike_electorates
        seen = tuple(known), marks, frozenset(game.voters + game.absent_voters)
        found = alike.get(seen) or alike.keep(seen, Electorate(game, known))
        return self._electorates.keep(key, found)

    def _count(self, game: ArgentState, seat: int, viewer: int) -> _Holdings:
        player, counts = game.seats[seat], seen_tally(game, seat, viewer)
        counts |= {"influence": 0, "gold": 0, "mana": 0, "marks": 0}
        counts["intelligence"] -= player.goods["int"]
        counts["wisdom"] -= player.goods["wis"]
        cards = player.cards + player.discards + (player.secrets if seat == viewer else ())
        # Using a card changes none of this.
        worth = *counts.values(), frozenset(backed(game.components, cards)), *player.books.items()
        alike = self._alike_holdings
        return alike.get(worth) or alike.keep(worth, _Holdings(counts))
