"""Why one move is better than another, in points, essences and who gets which card."""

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
    commonest,
    events_until,
)
from tablewright.engine.seats import WHO
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.essences import GOLD, NOTHING, mix_in, worded
from tablewright.games.res_arcana.game import ResArcana

_ACTIONS = ("place", "claim", "use", "discard")
_GOODS = {"paid": "pays", "gained": "gains", "stored": "stores"}


class ResArcanaReasons(Reasons[ResArcana]):
    def effect(self, game: ResArcana, move: Move, trials: Sequence[Trial]) -> str:
        seat = game.to_move
        assert seat is not None
        if move.verb == "pass":
            token = any(event.kind == "took-token" for event in trials[0].events[0])
            pool = game.seats[seat].pool
            left = f" with {worded(pool)} unspent" if pool != NOTHING else ""
            return f"ends your round{left}" + ", and takes the First Player token" * token
        if move.verb not in _ACTIONS and not game.underway:
            return ""
        action, share = commonest(_action(game, seat, trial) for trial in trials)
        if not action or share < 0.7:
            return ""
        return f"is part of an action that {action}" if game.underway else action

    def card(self, game: ResArcana, move: Move) -> Component | None:
        return None if move.verb in ("use", "discard") else game.components.cards.get(move.piece)

    def measures(self, game: ResArcana, trial: Trial) -> Measures:
        end, you = trial.end, game.to_move
        assert isinstance(end, ResArcana) and you is not None
        found: dict[Count | Happening, float] = {}
        for seat, player in enumerate(end.seats):
            found[Count(seat, "victory point", "victory points", 1.0)] = end.points(seat)
            if end.agenda:
                found[Count(seat, "Gold", "Gold", 0.4)] = player.pool[GOLD]
                plain = sum(player.pool) - player.pool[GOLD]
                found[Count(seat, "non-Gold essence", "non-Gold essences", 0.2)] = plain
            for card in player.board:
                if card not in game.seats[seat].board and (got := _getting(game, seat, card)):
                    found[got] = 1
        for seat in () if end.agenda else end.result().winners:
            who = "you win" if seat == you else f"{WHO[seat]} wins"
            found[Happening(f"{who} the game this round", 10 if seat == you else -10)] = 1
        return found

    def span(self, game: ResArcana) -> str:
        return "once the round is over"

    def sources(self, game: ResArcana, events: Sequence[Event]) -> Sources:
        found: dict[str, list[list[str]]] = {}
        for seat, player in enumerate(game.seats):
            for card in player.board:
                if points := game.points_of(seat, card):
                    kind = game.card(card).kind
                    name = "Places of Power" if kind == "Place of Power" else f"{kind}s"
                    rows = found.setdefault(name, [[] for _ in game.seats])
                    rows[seat].append(f"{game.name(card)} ({points})")
        return {name: [", ".join(own) for own in rows] for name, rows in found.items()}


def _action(game: ResArcana, seat: int, trial: Trial) -> str:
    """What the action under way pays and brings, once it is complete."""
    events = [e for e in events_until(trial, "turn", "victory-check", "round") if e.seat == seat]
    parts = [
        f"{verb} {worded(mix)}"
        for kind, verb in _GOODS.items()
        if (mix := mix_in(good for e in events if e.kind == kind for good in e.goods)) != NOTHING
    ]
    own = game.seats[seat]
    seen = (*own.hand, *own.discards, *game.places, *game.monuments, game.announced)
    for event in events:
        if event.kind == "straightened":
            parts.append(f"straightens {game.name(event.piece)}")
        elif event.kind == "drew":
            parts.append(f"draws {counted(event.amount, 'card')}")
        elif event.kind == "arrived" and event.piece in seen:
            points = game.card(event.piece).points
            worth = f" for {counted(points, 'point')}" * bool(points)
            parts.append(f"brings {game.name(event.piece)} into play{worth}")
    return listed(parts) if parts else ""


def _getting(game: ResArcana, seat: int, card: str) -> Happening | None:
    """Only for a card that the deciding seat can see now: any other is a guess."""
    yours, name = seat == game.to_move, game.name(card)
    if yours and card in game.seats[seat].hand:
        return Happening(f"you get {name} into play this round", 1.5, name)
    if card not in game.places + game.monuments:
        return None
    worth = 3.0 if card in game.places else 2.0
    if yours:
        return Happening(f"you claim {name} this round", worth, name)
    return Happening(f"{WHO[seat]} claims {name} this round", -worth)
