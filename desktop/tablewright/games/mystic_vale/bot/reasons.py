"""Why one move is better than another, in spoils, harvests and what is bought."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tablewright.engine.events import Event
from tablewright.engine.moves import Move
from tablewright.engine.reasons import (
    Count,
    Happening,
    Measures,
    Reasons,
    Sources,
    Trial,
    events_until,
    how_often,
    tallied,
)
from tablewright.engine.wording import listed
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.game import MysticVale
from tablewright.games.mystic_vale.notation import DONE, PASS, PUSH, RESERVED
from tablewright.games.mystic_vale.rules.scoring import forecast, spoil_odds


class MysticValeReasons(Reasons[MysticVale]):
    def effect(self, game: MysticVale, move: Move, trials: Sequence[Trial]) -> str:
        seat = game.to_move
        assert seat is not None
        if move == PUSH:
            spoiling, cards = spoil_odds(game, seat)
            card = game.title(seat, game.seats[seat].on_deck)
            if not spoiling:
                return f"cannot spoil, and adds {card} to your field"
            rescued = game.seats[seat].shields and "brings too much decay"
            odds = how_often(spoiling / cards)
            stake = f"a harvest of {_harvest(game, seat)}"
            return f"{rescued or 'spoils'} {odds}, risking {stake} to add {card}"
        if move == PASS:
            return f"keeps a harvest of {_harvest(game, seat)}"
        if move == DONE:
            player = game.seats[seat]
            left = _goods(player.mana, player.spirits, 0)
            return f"leaves {left} unspent" if left != "nothing" else ""
        if move.verb in ("buy", "claim"):
            return _purchase(game, move.piece.removeprefix(RESERVED))
        return ""

    def merit(self, game: MysticVale, move: Move, trials: Sequence[Trial]) -> str:
        seat = game.to_move
        assert seat is not None
        player = game.seats[seat]
        spoiling, cards = spoil_odds(game, seat) if move == PUSH else (0, 0)
        if not spoiling or player.shields:
            return self.effect(game, move, trials)
        card = game.title(seat, player.on_deck)
        gain = f"adds {card} to your field"
        if game.sums(seat, player.on_deck).net_decay > 0 and game.last_turn is None:
            gain = f"plays {card} now, so that its decay is not in your next field"
        token = "" if player.token else " but turns your mana token active"
        risk = f"spoils {how_often(spoiling / cards)}, which costs {_harvest(game, seat)}{token}"
        return f"{gain}; it {risk}"

    def measures(self, game: MysticVale, trial: Trial) -> Measures:
        end, you = trial.end, game.to_move
        assert isinstance(end, MysticVale) and you is not None
        found: dict[Count | Happening, float] = {
            Count(seat, "VP", "VP", 1.0): score for seat, score in enumerate(end.standing())
        }
        if game.phase != "planting":
            cards = [end.components.sums[card] for card in end.seats[you].cards]
            decay, mana = "decay in your deck", "mana in your deck"
            found[Count(you, decay, decay, -2.0)] = sum(card.net_decay for card in cards)
            found[Count(you, mana, mana, 1.0)] = sum(card.mana for card in cards)
            for event in events_until(trial, "turn"):
                if event.seat == you and event.kind in ("bought", "claimed"):
                    name = game.name(event.piece)
                    found[Happening(f"you buy {name} this turn", 0.9, name)] = 1
        else:
            spent = sum(
                dict(event.goods).get("mana", 0)
                for event in events_until(trial, "turn")
                if event.seat == you and event.kind == "bought"
            )
            found[Count(you, "mana spent on advancements", "mana spent on advancements", 0.5)] = (
                spent
            )
        found[Count(you, "vale", "vales", 2.0)] = len(end.seats[you].vales)
        return found

    def span(self, game: MysticVale) -> str:
        return "by the end of the turn"

    def sources(self, game: MysticVale, events: Sequence[Event]) -> Sources:
        found: Sources = {"VP tokens": [], "Advancements": [], "Vales": [], "End abilities": []}
        box = game.components
        for seat, player in enumerate(game.seats):
            layers = [layer for card in player.cards for layer in card.layers if layer]
            owned = [box.bearers[bearer] for bearer in (*layers, *player.estate)]
            earned: Counter[str] = Counter()
            for event in events:
                if event.seat == seat and event.kind in ("harvested", "gained", "received"):
                    name = game.name(event.cause) if event.cause in box.bearers else ""
                    earned[name] += dict(event.goods).get("vp", 0)
            if symbols := tallied(bearer.name for bearer in owned if bearer.vp):
                earned[f"VP symbols on {symbols}"] = earned[""]
            del earned[""]
            found["VP tokens"].append("; ".join(f"{n} ({vp})" for n, vp in (+earned).most_common()))
            found["Advancements"].append(_end_points(game, layers))
            found["Vales"].append(_end_points(game, player.estate))
            scoring = (b.name for b in owned if any(own.when == "end" for own in b.abilities))
            found["End abilities"].append(tallied(scoring))
        return found


def _goods(mana: int, spirits: Sequence[int], vp: int) -> str:
    amounts = zip((mana, *spirits, vp), ("mana", *SPIRITS, "VP"), strict=True)
    return listed(f"{amount} {kind}" for amount, kind in amounts if amount)


def _harvest(game: MysticVale, seat: int) -> str:
    harvest = forecast(game, seat)
    return _goods(harvest.mana, harvest.spirits, harvest.vp)


def _purchase(game: MysticVale, ware: str) -> str:
    bought = game.components.bearers[ware]
    lasting = ((bought.growth, "growth"), (bought.decay, "decay"), (bought.end_vp, "end-game VP"))
    parts = [f"{amount} {kind}" for amount, kind in lasting if amount]
    # A reminder in brackets may follow an ability's sentence.
    texts = (ability.words().partition(". (")[0] for ability in bought.abilities)
    parts += [f"“{text.removesuffix('.')}”" for text in texts]
    if (gives := _goods(bought.mana, bought.spirits, bought.vp)) == "nothing":
        return f"adds {listed(parts)}" if parts else ""
    when = "in every harvest" if ware in game.components.vales else "whenever its card is harvested"
    return f"adds {gives} {when}" + f", with {listed(parts)}" * bool(parts)


def _end_points(game: MysticVale, bearers: Iterable[str]) -> str:
    names: dict[str, list[int]] = {}
    for bearer in map(game.components.bearers.__getitem__, bearers):
        if bearer.end_vp:
            names.setdefault(bearer.name, []).append(bearer.end_vp)
    ranked = sorted(names.items(), key=lambda entry: -sum(entry[1]))
    return ", ".join(f"{tallied([name] * len(own))} ({sum(own)})" for name, own in ranked)
