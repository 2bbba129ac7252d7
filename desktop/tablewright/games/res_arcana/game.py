"""Res Arcana as the engine sees it: set-up, view, re-deal and result."""

from typing import ClassVar, Self

from tablewright.engine.chance import Chance
from tablewright.engine.narration import Narrator
from tablewright.engine.views import Result
from tablewright.games.res_arcana.effects import vocabulary  # noqa: F401
from tablewright.games.res_arcana.rules.scoring import result_of
from tablewright.games.res_arcana.rules.setup import set_up
from tablewright.games.res_arcana.state import Cards, ResArcanaState
from tablewright.games.res_arcana.view import ResArcanaTable, table_of
from tablewright.games.res_arcana.wording import ResArcanaNarrator


def _mixed(cards: list[str] | Cards, chance: Chance) -> list[str]:
    pile = sorted(cards)
    chance.shuffle(pile)
    return pile


def _dealt(pile: list[str], count: int) -> Cards:
    return tuple([pile.pop() for _ in range(count)])


class ResArcana(ResArcanaState, kw_only=True):
    narrator: ClassVar[type[Narrator]] = ResArcanaNarrator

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
        unseen = () if seat is None else self.unseen(seat)
        artifacts = _mixed([*hidden, *unseen, *self.boxed_artifacts], chance)
        mages = _mixed([*(mage for p in others for mage in p.mages), *self.boxed_mages], chance)
        for player in others:
            unknown = len(player.hand) + len(player.deck) - len(player.exposed)
            cards = _mixed(player.exposed + _dealt(artifacts, unknown), chance)
            player.hand, player.deck = _dealt(cards, len(player.hand)), tuple(cards)
            player.pack = _dealt(artifacts, len(player.pack))
            player.mages = _dealt(mages, len(player.mages))
        seen = 0
        if seat is not None:
            own = self.seats[seat]
            known = tuple(card for card in own.deck[own.seen_deck :] if card not in unseen)
            rest = _mixed(known + _dealt(artifacts, len(unseen)), chance)
            own.deck, seen = (*own.deck[: own.seen_deck], *rest), own.seen_monuments
        self.boxed_artifacts, self.boxed_mages = tuple(artifacts), tuple(mages)
        pile = self.monument_deck
        self.monument_deck = (*pile[:seen], *_mixed(pile[seen:], chance))

    def restore_rivals(self, seat: int, real: Self) -> None:
        self.seats = [*real.seats[:seat], self.seats[seat], *real.seats[seat + 1 :]]

    def result(self) -> Result:
        return result_of(self)
