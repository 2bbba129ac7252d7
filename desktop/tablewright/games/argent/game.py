"""Argent as the engine sees it: set-up, view, re-deal and result."""

from typing import ClassVar

from tablewright.engine.chance import Chance
from tablewright.engine.narration import Narrator
from tablewright.engine.seats import WHO
from tablewright.engine.views import Result, places_by
from tablewright.games.argent.component_checks import CheckedComponents
from tablewright.games.argent.effects import vocabulary  # noqa: F401
from tablewright.games.argent.effects.base import NOBODY
from tablewright.games.argent.rules.scoring import count_ballots, precedence, votes
from tablewright.games.argent.rules.setup import set_up
from tablewright.games.argent.state import ArgentState
from tablewright.games.argent.view import ArgentTable, known_voters, table_of
from tablewright.games.argent.wording import ArgentNarrator

_STAGES = {
    "candidates": "Choosing candidates",
    "draft": "Mage draft",
    "marks": "First Marks",
    "election": "The election",
    "over": "The election",
}


class Argent(ArgentState, kw_only=True):
    narrator: ClassVar[type[Narrator]] = ArgentNarrator

    components: CheckedComponents

    def set_up(self) -> None:
        set_up(self)

    def table(self, viewer: int | None) -> ArgentTable:
        return table_of(self, viewer)

    def stage(self) -> str:
        rounds = self.components.setup.rounds
        return _STAGES.get(self.phase) or f"Round {self.round} of {rounds}: {self.phase.title()}"

    def standing(self) -> list[int]:
        return votes(self, self.ballots or count_ballots(self))

    def redeal(self, seat: int | None, chance: Chance) -> None:
        if self.phase == "over":
            return
        known = known_voters(self, seat)
        unseen = [id for id in self.voters if id not in known] + list(self.absent_voters)
        voters = _shuffled(unseen, chance)
        self.voters = tuple(id or voters.pop() for id in known)
        self.absent_voters = tuple(voters)
        self.guessed_voters = tuple(at for at, id in enumerate(known) if not id)
        self.mask_deck = tuple(_shuffled(list(self.mask_deck), chance))
        self.decks["spell"] = tuple(_shuffled(list(self.decks["spell"]), chance))
        self.decks["vault"] = tuple(_shuffled(list(self.decks["vault"]), chance))
        others = [player for other, player in enumerate(self.seats) if other != seat]
        peeked = self.shown if self.peeker not in (NOBODY, seat) else ()
        secrets = [card for player in others for card in player.secrets]
        supporters = _shuffled([*self.decks["supporter"], *peeked, *secrets], chance)
        for player in others:
            player.secrets = tuple(supporters.pop() for _ in player.secrets)
        self.shown = tuple(supporters.pop() for _ in peeked) or self.shown
        self.decks["supporter"] = tuple(supporters)

    def result(self) -> Result:
        scores, seats = self.standing(), range(self.players)
        places = places_by([(scores[seat], *precedence(self, seat)) for seat in seats])
        winner = places.index(1)
        tied = [seat for seat in seats if scores[seat] == scores[winner] and seat != winner]
        ip, tie_break = self.seats[winner].goods["ip"], ""
        if tied:
            level = any(self.seats[seat].goods["ip"] == ip for seat in tied)
            how = f"by reaching {ip} IP first" if level else f"with {ip} IP"
            tie_break = f"{WHO[winner]} wins the tie {how}."
        categories: dict[str, list[int]] = {}
        for cast in self.ballots:
            row = categories.setdefault(self.components.voters[cast.voter].title, [0] * len(seats))
            if cast.winner is not None:
                row[cast.winner] += 1
        return Result(scores, [winner], places, categories, tie_break)


def _shuffled(cards: list[str], chance: Chance) -> list[str]:
    cards.sort()
    chance.shuffle(cards)
    return cards
