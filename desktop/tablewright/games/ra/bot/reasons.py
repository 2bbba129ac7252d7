"""Why one move is better than another, in lots, suns and Ra tiles."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from tablewright.engine.events import Event
from tablewright.engine.moves import Move
from tablewright.engine.reasons import (
    Count,
    Happening,
    Measures,
    Reasons,
    Sources,
    Trial,
    commonest,
    how_often,
    tallied,
)
from tablewright.engine.seats import WHO
from tablewright.engine.wording import counted, listed, signed
from tablewright.games.ra.game import Ra
from tablewright.games.ra.notation import DRAW, INVOKE, PASS, bid
from tablewright.games.ra.rules.auctions import Bid
from tablewright.games.ra.rules.lot_worth import lot_adds
from tablewright.games.ra.rules.scoring import epoch_scores

_FAME = "fame (counting tiles)"
_KINDS = {
    "Gods": ("god",),
    "Gold": ("gold",),
    "Pharaohs": ("pharaoh",),
    "River": ("nile", "flood"),
    "Civilization": ("civilization",),
    "Monuments": ("monument",),
}


class RaReasons(Reasons[Ra]):
    veils = ("hide-fame",)

    def effect(self, game: Ra, move: Move, trials: Sequence[Trial]) -> str:
        seat = game.to_move
        assert seat is not None
        if move == DRAW:
            return _draw(game, seat, trials)
        if move.verb == "god":
            god = game.components.scoring.god
            worth = _worth(game, seat, [move.piece])
            return f"gives up a god, worth {god}, for {game.name(move.piece)}, worth {worth} to you"
        if move.verb == "discard":
            after = game.copy()
            after.discard(seat, move.piece)
            loss = _fame(game, seat) - _fame(after, seat)
            return f"gives up {game.name(move.piece)}, worth {_figure(loss)} to you"
        if move in (INVOKE, PASS) or move.verb == "bid":
            return _auction(game, seat, move, trials)
        return f"keeps your {counted(game.count(seat, 'god'), 'god')} for later"

    def merit(self, game: Ra, move: Move, trials: Sequence[Trial]) -> str:
        seat = game.to_move
        assert seat is not None
        if move.verb == "bid":
            taken = commonest(map(_sale, trials))[0][0] == seat
            return self.effect(game, move, trials) + _outbidding(game, move) * taken
        if move != DRAW:
            return self.effect(game, move, trials)
        keeps = f"keeps your {listed(map(str, game.seats[seat].suns))} for a better one"
        if len(game.ra_track) + 1 < game.ra_track_length:
            return f"{_grows(game, seat)}, and {keeps}" if any(game.lot) else "starts a new lot"
        safe = how_often(1 - _chance_of_ra(game))
        return f"{_grows(game, seat)} {safe}, and otherwise ends the epoch"

    def measures(self, game: Ra, trial: Trial) -> Measures:
        end, you = trial.end, game.to_move
        assert isinstance(end, Ra) and you is not None
        found: dict[Count | Happening, float] = {}
        for seat, player in enumerate(end.seats):
            fame = player.fame + (_fame(end, seat) if end.agenda else 0)
            found[Count(seat, _FAME, _FAME, 1.0)] = fame
            if end.agenda and end.epoch == game.epoch:
                found[Count(seat, "sun left to bid", "suns left to bid", 5.0)] = len(player.suns)
        return found

    def span(self, game: Ra) -> str:
        return "a lot or two later"

    def sources(self, game: Ra, events: Sequence[Event]) -> Sources:
        seats = range(game.players)
        held = [Counter[str]() for _ in seats]
        parts: dict[str, list[list[str]]] = {name: [[] for _ in seats] for name in _KINDS}
        for event in events:
            if (seat := event.seat) is None:
                continue
            tiles = (event.piece,) if event.piece else event.pieces
            if event.target == "tiles":
                held[seat].update(tiles)
            elif event.source == "tiles":
                held[seat].subtract(tiles)
            elif event.kind == "scored":
                for name, fame in event.goods:
                    if name in _KINDS:
                        kinds, own = game.components.kind_of, held[seat].elements()
                        names = tallied(game.name(t) for t in own if kinds[t] in _KINDS[name])
                        part = f"epoch {event.numbers[0]}: {names or 'none'} ({signed(fame)})"
                        parts[name][seat].append(part)
        found = {name: ["; ".join(own) for own in rows] for name, rows in parts.items()}
        suns = [sorted(player.suns + player.spent, reverse=True) for player in game.seats]
        return found | {"Suns": [f"{' + '.join(map(str, own))} = {sum(own)}" for own in suns]}


def _figure(fame: int) -> str:
    return signed(fame).lstrip("+")


def _fame(game: Ra, seat: int) -> int:
    return sum(fame[seat] for fame in epoch_scores(game, True).values())


def _adds(game: Ra, seat: int, tiles: Sequence[str]) -> int:
    """What those tiles add to the seat's score, as the table reckons it for a lot."""
    twin = game.copy()
    twin.lot = list(tiles)
    return sum(lot_adds(twin, seat).values())


def _worth(game: Ra, seat: int, tiles: Sequence[str]) -> str:
    return _figure(_adds(game, seat, tiles))


def _first(trial: Trial, *kinds: str) -> Event | None:
    return next((e for batch in trial.events for e in batch if e.kind in kinds), None)


def _sale(trial: Trial) -> tuple[int | None, int]:
    """Who wins the open auction, and with which sun."""
    sale = _first(trial, "won-lot", "unsold")
    return (sale.seat, sale.amount) if sale else (None, 0)


def _auction(game: Ra, seat: int, move: Move, trials: Sequence[Trial]) -> str:
    (buyer, sun), share = commonest(map(_sale, trials))
    certain = any(event.kind in ("won-lot", "unsold") for event in trials[0].events[0])
    suns = game.seats[seat].suns
    kept = [str(own) for own in suns if buyer != seat or own != sun]
    keeps = f"keeps your {listed(kept)}" if kept else "leaves you no sun for this epoch"
    worth = _worth(game, seat, game.lot)
    lot = f"a lot worth {worth} to you" if any(game.lot) else "an empty lot"
    should = "should" if share > 0.7 else "may"
    if buyer == seat:
        wins = "wins" if certain else f"{should} win"
        return f"{wins} {lot}, swapping your {sun} for the {game.centre_sun}, and {keeps}"
    if buyer is None:
        fate = "unsold" if all(game.lot) else "lying"
        return f"{'leaves' if certain else f'{should} leave'} {lot} {fate}, and {keeps}"
    if any(game.lot):
        lot = f"a lot worth {_worth(game, buyer, game.lot)} to them and {worth} to you"
    sale = f"{WHO[buyer]} swap the {sun} for the {game.centre_sun} and take {lot}"
    if move.verb == "bid":
        return f"{should} make {sale}, and {keeps}"
    lets = "lets" if certain else f"{should} let"
    return f"{lets} {sale}, and {keeps}"


def _outbidding(game: Ra, move: Move) -> str:
    """What a rival who is still to speak would have to give for the lot."""
    sun = next(own for player in game.seats for own in player.suns if bid(own) == move)
    later = [step.seat for step in game.agenda[:-1] if isinstance(step, Bid)]
    if higher := [own for seat in later for own in game.seats[seat].suns if own > sun]:
        return f"; a rival needs at least the {min(higher)} to outbid it"
    return "; no one can outbid it" * any(game.seats[seat].suns for seat in later)


def _chance_of_ra(game: Ra) -> float:
    return sum(game.components.kind_of[tile] == "ra" for tile in game.bag) / len(game.bag)


def _grows(game: Ra, seat: int) -> str:
    if not any(game.lot):
        return "starts a new lot"
    return f"lets a lot worth {_worth(game, seat, game.lot)} to you grow"


def _draw(game: Ra, seat: int, trials: Sequence[Trial]) -> str:
    to_come, held = game.ra_track_length - len(game.ra_track), len(game.seats[seat].suns)
    suns = counted(held, "sun")
    if to_come == 1:
        lot = f" and a lot worth {_worth(game, seat, game.lot)} to you unsold" * any(game.lot)
        return f"ends the epoch {how_often(_chance_of_ra(game))}, with your {suns} unspent{lot}"
    sales = [_first(trial, "won-lot", "scored") for trial in trials]
    buyer, share = commonest(s.seat if s and s.kind == "won-lot" else None for s in sales)
    grows = _grows(game, seat)
    if held >= to_come:
        grows += f", though you have {suns} to spend and {to_come} more Ra tiles end the epoch"
    if buyer is None:
        return grows
    lots = [s.pieces for s in sales if s and s.kind == "won-lot" and s.seat == buyer]
    worth = _figure(round(fmean(_adds(game, buyer, lot) for lot in lots[:60])))
    wins, whom = ("you then win", "you") if buyer == seat else (f"{WHO[buyer]} then wins", "them")
    sale = f"{wins} the lot {how_often(share)}, by then worth about {worth} to {whom}"
    return f"{grows}; in trial games {sale}"
