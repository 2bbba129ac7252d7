"""Ra as the engine sees it: set-up, view, re-deal and result."""

from tablewright.engine.chance import Chance
from tablewright.engine.seats import WHO
from tablewright.engine.views import Result, places_by
from tablewright.games.ra.rules.turns import StartEpoch
from tablewright.games.ra.state import Player, RaState
from tablewright.games.ra.view import RaTable, table_of


class Ra(RaState, kw_only=True):
    def set_up(self) -> None:
        setup = self.components.setup
        groups = list(self.components.seatings[self.players].suns)
        self.chance.shuffle(groups)
        self.seats = [Player(sorted(g, reverse=True), [], {}, setup.starting_fame) for g in groups]
        self.bag = [tile.id for tile in self.components.tiles.values() for _ in range(tile.copies)]
        self.chance.shuffle(self.bag)
        self.lot = [""] * setup.auction_track
        self.centre_sun = setup.centre_sun
        self.push(StartEpoch())

    def table(self, viewer: int | None) -> RaTable:
        return table_of(self)

    def stage(self) -> str:
        return f"Epoch {self.epoch} of {self.components.setup.epochs}"

    def standing(self) -> list[int]:
        return [player.fame for player in self.seats]

    def redeal(self, seat: int | None, chance: Chance) -> None:
        self.bag.sort()
        chance.shuffle(self.bag)

    def result(self) -> Result:
        scores = self.standing()
        places = places_by([(fame, self.highest_sun(seat)) for seat, fame in enumerate(scores)])
        winner = places.index(1)
        tie_break = ""
        if scores.count(scores[winner]) > 1:
            tie_break = f"{WHO[winner]} wins the tie with sun {self.highest_sun(winner)}."
        return Result(scores, [winner], places, self._categories(), tie_break)

    def _categories(self) -> dict[str, list[int]]:
        seats = range(self.players)
        rows = {"Starting fame": list(self.sheets[0].before)}
        for name in self.sheets[-1].categories:
            scored = [sheet.categories[name] for sheet in self.sheets if name in sheet.categories]
            rows[name] = [sum(fame[seat] for fame in scored) for seat in seats]
        forgiven = [self.seats[s].fame - sum(row[s] for row in rows.values()) for s in seats]
        return rows | {"Floor at zero": forgiven} if any(forgiven) else rows
