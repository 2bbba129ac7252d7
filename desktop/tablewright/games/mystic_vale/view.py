"""The table as a seat sees it. Hidden: the order of decks, a peek, and the travelling stack."""

from msgspec import Struct

from tablewright.engine.views import knows
from tablewright.games.mystic_vale.components import ROWS
from tablewright.games.mystic_vale.crafting import NO_CARD, Card
from tablewright.games.mystic_vale.effects.discards import ChooseDeckDiscard
from tablewright.games.mystic_vale.effects.purchases import BuyAtDiscount, Discounting
from tablewright.games.mystic_vale.payments import payments
from tablewright.games.mystic_vale.rules.abilities import holds
from tablewright.games.mystic_vale.rules.rescues import CheckAgain, Rescue, ready_rescues
from tablewright.games.mystic_vale.rules.scoring import Forecast, forecast, score_parts, spoil_odds
from tablewright.games.mystic_vale.state import Earmark, Phase, Player, PriceCut, ValeState


class PlayerView(Struct, frozen=True):
    """`deck` is sorted. `dials` is what is left in Harvest, or else what the field promises."""

    cards: tuple[Card, ...]
    deck: tuple[int, ...]
    top: int
    on_deck: int
    field: tuple[int, ...]
    discards: tuple[int, ...]
    vales: tuple[str, ...]
    totem: str
    dealt_totems: tuple[str, ...]
    reserved: tuple[str, ...]
    token: bool
    token_value: int
    shields: int
    dials: Forecast
    decay: int
    growth: int
    # Of the cards that a push may turn up: how many would spoil, and how many there are.
    spoil_odds: tuple[int, int]
    score: dict[str, int]
    # What the dials would pay for, among all that is face up.
    affordable: tuple[str, ...]
    # The cards that await a purchase of this turn, as they will be once it is sleeved.
    earmarked: dict[int, Card]
    # The overlays, vales and totem whose rescue is unused, and a card for each lent guardian.
    rescues: tuple[str, ...] = ()
    lent_guardians: tuple[int, ...] = ()
    # What lowers prices in this Harvest, or would if it began now.
    price_cuts: tuple[PriceCut, ...] = ()
    # For each advancement that those make cheaper, its price on the best card with room.
    cut_prices: dict[str, int] = {}
    # In Equinox, the commons of the turn that this player is taking or takes next.
    own_commons: str = ""


class Commons(Struct, frozen=True):
    """`rows` is None while it is a face-down stack. The rest is about its Equinox tokens."""

    name: str
    rows: tuple[tuple[str, ...], ...] | None
    size: int
    holder: int = 0
    active: bool = True
    began: int = 0


class ValeTable(Struct, frozen=True):
    """`commons` has the one that this turn buys from first. `actor` is None during set-up."""

    phase: Phase
    actor: int | None
    first: int | None
    players: tuple[PlayerView, ...]
    commons: tuple[Commons, ...]
    decks: tuple[int, ...]
    supply: dict[str, int]
    conclaves: tuple[str, ...]
    pool: int
    turns_left: int | None
    earmarks: tuple[Earmark, ...]
    guarded: tuple[int, ...]
    buys_left: int
    vale_buys_left: int
    discount: int
    searching: bool
    # The actor is about to spoil, and has a rescue.
    rescuing: bool = False


def _wares(game: ValeState, player: Player) -> list[str]:
    rows = game.rows[:ROWS] if game.stack_is_face_down else game.open_rows
    return [ware for row in (*rows, game.supply, player.reserved) for ware in row if ware]


def _promised_cuts(game: ValeState, seat: int) -> tuple[PriceCut, ...]:
    player = game.seats[seat]
    return player.price_cuts + tuple(
        effect.cut(power.card)
        for power in game.powers_at(player, "harvest")
        if not game.ability(power).optional and holds(game, seat, power)
        for effect in game.ability(power).do
        if isinstance(effect, Discounting)
    )


def _cut_prices(game: ValeState, seat: int, cuts: tuple[PriceCut, ...]) -> dict[str, int]:
    player, overlays, prices = game.seats[seat], game.components.overlays, {}
    acting = seat == game.seat_at(game.turn)
    field = {
        card: game.crafted(seat, card) if acting else player.cards[card] for card in player.field
    }
    for overlay in (overlays[ware] for ware in _wares(game, player) if ware in overlays):
        hosts = [card for card, crafted in field.items() if not crafted.layers[overlay.slot]]
        offs = [
            sum(c.amount for c in cuts if c.covers(overlay, card)) for card in (NO_CARD, *hosts)
        ]
        if off := max(offs):
            prices[overlay.id] = max(0, overlay.cost - off)
    return prices


def _affordable(
    game: ValeState, player: Player, dials: Forecast, token: int, prices: dict[str, int]
) -> tuple[str, ...]:
    box, mana = game.components, dials.mana + token * player.token
    return tuple(
        ware
        for ware in _wares(game, player)
        if (
            payments(box.vales[ware].cost, dials.spirits) and game.may_own(player, ware)
            if ware in box.vales
            else prices.get(ware, box.overlays[ware].cost) <= mana
        )
    )


def _own_commons(game: ValeState, seat: int) -> str:
    if not game.equinox or game.phase == "setup":
        return ""
    turns = range(game.turn, game.turn + game.cycle)
    return "Day" if next(turn for turn in turns if game.seat_at(turn) == seat) % 2 else "Night"


def _player(game: ValeState, seat: int, viewer: int | None) -> PlayerView:
    player, owner = game.seats[seat], knows(viewer, seat)
    estate = game.components.estates[player.estate]
    shown = [*player.field, *[player.on_deck] * (player.on_deck != NO_CARD)]
    decay = estate.decay + sum(game.sums(seat, card).decay for card in shown)
    top = player.deck[-1] if player.deck else NO_CARD
    harvested = game.phase in ("harvest", "discard") and seat == game.seat_at(game.turn)
    dials = Forecast(player.mana, tuple(player.spirits), 0) if harvested else forecast(game, seat)
    token_value = game.token_value if harvested else estate.token_value
    cuts = player.price_cuts if harvested else _promised_cuts(game, seat)
    prices = _cut_prices(game, seat, cuts) if cuts else {}
    return PlayerView(
        cards=tuple(player.cards),
        deck=tuple(sorted(player.deck)),
        top=top if top in player.known and (owner or player.known[top]) else NO_CARD,
        on_deck=player.on_deck,
        field=tuple(player.field),
        discards=tuple(player.discards),
        vales=player.vales,
        totem=player.totem,
        dealt_totems=player.dealt_totems,
        reserved=player.reserved,
        token=player.token,
        token_value=token_value,
        shields=player.shields,
        dials=dials,
        decay=decay,
        growth=decay - game.net_decay(player),
        spoil_odds=spoil_odds(game, seat, owner),
        score=score_parts(game, seat),
        affordable=_affordable(game, player, dials, token_value, prices),
        earmarked={e.card: game.crafted(seat, e.card) for e in game.earmarks if harvested},
        rescues=tuple(power.bearer for power in ready_rescues(game, seat)),
        lent_guardians=player.lent_guardians,
        price_cuts=cuts,
        cut_prices=prices,
        own_commons=_own_commons(game, seat),
    )


def _commons(game: ValeState, name: str) -> Commons:
    rows = game.rows[ROWS:] if name == "Night" else game.rows[:ROWS]
    size = sum(bool(ware) for row in rows for ware in row)
    shown = None if name == "Night" and game.stack_is_face_down else tuple(map(tuple, rows))
    if not game.equinox or game.phase == "setup":
        return Commons(name, shown, size)
    side = int(name == "Day")
    turn = game.turn - game.turn % 2 + side
    waiting = turn < game.turn or (turn == game.turn and game.phase == "prep")
    holder = game.seat_at(turn + 2 * waiting)
    return Commons(name, shown, size, holder, not waiting, game.seat_at(side))


def table_of(game: ValeState, viewer: int | None) -> ValeTable:
    begun, actor, last = game.phase != "setup", game.seat_at(game.turn), game.last_turn
    names = ("Night", "Day") if game.night and not game.stack_is_face_down else ("Day", "Night")
    decision = game.decision
    return ValeTable(
        phase=game.phase,
        actor=actor if begun and decision else None,
        first=game.first if begun else None,
        players=tuple(_player(game, seat, viewer) for seat in range(game.players)),
        commons=tuple(_commons(game, name) for name in (names if game.equinox else ("",))),
        decks=tuple(map(len, game.decks)),
        supply=dict(game.supply),
        conclaves=game.conclaves,
        pool=game.pool,
        turns_left=None if last is None else last - game.turn,
        earmarks=game.earmarks,
        guarded=game.guarded,
        buys_left=game.buys_left(game.seats[actor]),
        vale_buys_left=game.components.setup.vale_buys - game.vales_bought,
        discount=decision.discount if isinstance(decision, BuyAtDiscount) else 0,
        searching=isinstance(decision, ChooseDeckDiscard),
        rescuing=any(isinstance(step, Rescue | CheckAgain) for step in game.agenda),
    )
