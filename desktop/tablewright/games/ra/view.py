"""The Ra table as everyone sees it. Only the order of the bag is hidden."""

from collections import Counter

from msgspec import Struct

from tablewright.games.ra.rules.auctions import Bid
from tablewright.games.ra.rules.lot_worth import lot_adds
from tablewright.games.ra.rules.scoring import epoch_scores
from tablewright.games.ra.state import AuctionKind, RaState, Sheet


class PlayerView(Struct, frozen=True):
    """`projected` is what each category would score if this epoch were the last and ended now.

    `due` leaves out the categories that this epoch does not score, and `projected_total` sums it.
    `lot_adds` is how winning the lot would change `projected`, suns aside and with no zeros.
    `lot_total` sums it, and `lot_due` sums the part that this epoch scores.
    """

    suns: tuple[int, ...]
    spent: tuple[int, ...]
    tiles: dict[str, int]
    fame: int
    projected: dict[str, int]
    projected_total: int
    due: dict[str, int]
    lot_adds: dict[str, int] = {}
    lot_total: int = 0
    lot_due: int = 0


class AuctionView(Struct, frozen=True):
    kind: AuctionKind
    ra_player: int
    bids: dict[int, int]
    high_bid: int
    to_speak: tuple[int, ...]


class RaTable(Struct, frozen=True):
    """`bag` counts what is left of each tile, which anyone can work out from the draws.

    `monuments_left` is that count for every monument, even one that has run out.
    """

    epoch: int
    last_epoch: bool
    bag: dict[str, int]
    lot: tuple[str, ...]
    ra_track: tuple[str, ...]
    ra_track_length: int
    box: tuple[str, ...]
    centre_sun: int
    auction: AuctionView | None
    players: tuple[PlayerView, ...]
    sheets: tuple[Sheet, ...]
    epoch_name: str = ""
    monuments_left: dict[str, int] = {}


def table_of(game: RaState) -> RaTable:
    last_epoch = game.epoch == game.components.setup.epochs
    all_scores, due = epoch_scores(game, True), epoch_scores(game, last_epoch)
    adds = [lot_adds(game, seat) for seat in range(game.players)]
    bag = Counter(sorted(game.bag))
    players = tuple(
        PlayerView(
            suns=tuple(player.suns),
            spent=tuple(player.spent),
            tiles=dict(player.tiles),
            fame=player.fame,
            projected={category: fame[seat] for category, fame in all_scores.items()},
            projected_total=sum(fame[seat] for fame in due.values()),
            due={category: fame[seat] for category, fame in due.items()},
            lot_adds=adds[seat],
            lot_total=sum(adds[seat].values()),
            lot_due=sum(adds[seat].get(category, 0) for category in due),
        )
        for seat, player in enumerate(game.seats)
    )
    auction = None
    if held := game.auction:
        to_speak = tuple(step.seat for step in reversed(game.agenda) if isinstance(step, Bid))
        auction = AuctionView(held.kind, held.ra_player, dict(held.bids), held.high_bid, to_speak)
    return RaTable(
        epoch=game.epoch,
        last_epoch=last_epoch,
        bag=dict(bag),
        lot=tuple(game.lot),
        ra_track=tuple(game.ra_track),
        ra_track_length=game.ra_track_length,
        box=tuple(game.box),
        centre_sun=game.centre_sun,
        auction=auction,
        players=players,
        sheets=tuple(game.sheets),
        epoch_name=game.components.epoch_name(game.epoch),
        monuments_left={tile: bag[tile] for tile in game.components.of_kind["monument"]},
    )
