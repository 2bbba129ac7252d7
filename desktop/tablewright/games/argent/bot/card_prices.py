"""What cards, Research and Marks are worth to one seat, by the standings and the time left."""

from collections.abc import Iterable

from tablewright.games.argent.bot.card_values import Potential
from tablewright.games.argent.bot.voter_odds import FlatRace, Race, rounds_after
from tablewright.games.argent.components import ArgentComponents, Deck
from tablewright.games.argent.effects.base import Goods, Resource
from tablewright.games.argent.rules.scoring import DEPARTMENTS
from tablewright.games.argent.state import ArgentState

_TOKENS: tuple[Resource, ...] = ("int", "wis")


class CardPrices:
    """These outlast changes in Gold, Mana and IP, so they never ask the race about any goods."""

    def __init__(
        self, game: ArgentState, seat: int, race: Race | FlatRace, potential: Potential
    ) -> None:
        player = game.seats[seat]
        self.race, self.potential = race, potential
        self.box, self.tuned = potential.box, potential.tuned
        self.tokens = {"int": player.goods["int"], "wis": player.goods["wis"]}
        self.books, self.offers = player.books.copy(), game.on_offer.copy()
        self.cards = player.cards + player.discards + player.secrets
        self.unmarked = len(game.voters) - len(player.marks)
        self.after = rounds_after(game)
        # How much use is left in goods that are gained now, from 0 to 1.
        self.future = min(1.0, (self.after + 0.4 * (game.phase == "errands")) / 2)
        self._votes: dict[str, float] = {}
        self._cards: dict[str, float] = {}
        self._backings: dict[str, float] = {}
        self._drafts: dict[str, list[float]] = {}
        self._studies: dict[tuple[str, int], float] = {}
        self._lessons: dict[tuple[str, str], list[float]] = {}
        self._marks: dict[int, float] = {}

    def _one_more(self, category: str) -> float:
        votes = self._votes.get(category)
        if votes is None:
            votes = self._votes[category] = self.race.gain(category)
        return votes

    def card(self, id: str) -> float:
        """Gaining a book, a Vault card or a Supporter."""
        worth = self._cards.get(id)
        if worth is None:
            use = self.potential.uses.get(id, 0.0) * self.tuned["cards"]
            if id in self.box.books:
                worth = self.study(id, 1) if self.tokens["int"] else 0.0
            elif id in self.box.supporters:
                worth = self.support(id) + use * bool(self.after)
            elif self.box.vault[id].kind == "treasure":
                worth = self._one_more("treasures") + use * self.after * 0.8
            else:
                worth = self._one_more("consumables") + use * bool(self.after)
            self._cards[id] = worth
        return worth

    def draft(self, deck: Deck, count: int) -> float:
        worths = self._drafts.get(deck)
        if worths is None:
            worths = self._drafts[deck] = sorted(map(self.card, self.offers[deck]))
        return sum(worths[-count:])

    def support(self, id: str) -> float:
        """A Supporter's worth to the Voters alone."""
        department = self.box.supporters[id].department
        if department == "wild":
            return self._one_more("supporters") + max(map(self.backing, DEPARTMENTS))
        return self._one_more("supporters") + self.backing(department)

    def backing(self, department: str) -> float:
        worth = self._backings.get(department)
        if worth is None:
            worth = self._one_more(department)
            if department not in backed(self.box, self.cards):
                worth += self._one_more("diversity")
            self._backings[department] = worth
        return worth

    def study(self, id: str, level: int) -> float:
        """Unlocking that level of a book, less the token that it takes."""
        worth = self._studies.get((id, level))
        if worth is None:
            books, department = self.box.books, self.box.books[id].department
            worth = self._one_more("research") + (self._one_more(department) if department else 0)
            if level == 1 and department not in [books[other].department for other in self.books]:
                worth += self._one_more("diversity")
            power = self.potential.book(id, level) - self.potential.book(id, level - 1)
            worth += 0.01 + power * self.after * self.tuned["spells"]
            self._studies[id, level] = worth
        return worth

    def research(self, count: int, department: str = "any", extra: Goods | None = None) -> float:
        """`extra` is what the same reward has just brought."""
        options: list[float] = []
        for token in _TOKENS:
            if have := self.tokens[token] + (extra.get(token, 0) if extra else 0):
                options += self._lessons_for(token, department)[:have]
        options.sort(reverse=True)
        return sum(options[:count])

    def _lessons_for(self, token: Resource, department: str) -> list[float]:
        """What each level that the token could unlock is worth beyond the token, best first."""
        lessons = self._lessons.get((token, department))
        if lessons is None:
            books, anywhere = self.box.books, department in ("any", "one")
            if token == "int":
                levels = [(id, 1) for id in self.offers["spell"]]
            else:
                levels = [
                    (id, level)
                    for id, known in self.books.items()
                    for level in range(known + 1, len(books[id].levels) + 1)
                ]
            spent = self.tuned[token] * self.future * 0.5
            lessons = self._lessons[token, department] = [
                max(0.0, self.study(id, level) - spent)
                for id, level in levels
                if anywhere or books[id].department == department
            ]
            lessons.sort(reverse=True)
        return lessons

    def marks(self, wanted: int) -> float:
        worth = self._marks.get(wanted)
        if worth is None:
            count = min(wanted, self.unmarked)
            knowledge = self.tuned["knowledge"] * min(self.after, 3) / 3 * (self.unmarked > 2)
            use = count * (self.tuned["mark"] + knowledge)
            worth = self._marks[wanted] = self.race.gain("marks", count) + use
        return worth

    def unseen(self, deck: str) -> float:
        """A card off the top of a deck."""
        if deck == "spell":
            return 0.8 * self.research(1) if self.tokens["int"] else 0.0
        if deck == "vault":
            votes = 0.35 * self._one_more("treasures") + 0.65 * self._one_more("consumables")
            return votes + (0.07 + 0.03 * self.after) * self.tuned["cards"] * bool(self.after)
        return self._one_more("supporters") + sum(map(self.backing, DEPARTMENTS)) / len(DEPARTMENTS)


def backed(box: ArgentComponents, cards: Iterable[str]) -> list[str]:
    """The departments printed on the Supporters among the cards."""
    supporters = box.supporters
    return [supporters[id].department for id in cards if id in supporters]
