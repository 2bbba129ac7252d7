"""An auction: once round the table, with the Ra player last."""

from collections.abc import Iterator
from functools import cache

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.games.ra.notation import PASS, PASSED, bid, sun_piece
from tablewright.games.ra.rules.disasters import take_tiles
from tablewright.games.ra.rules.refusals import refuse_in_auction
from tablewright.games.ra.state import Auction, AuctionKind, RaState


def open_auction(game: RaState, ra_player: int, kind: AuctionKind) -> None:
    game.auction = Auction(kind, ra_player, {})
    bidders = [Bid(seat) for seat in game.clockwise(ra_player + 1) if game.seats[seat].suns]
    game.push(*bidders, Award())


def _auction(game: RaState) -> Auction:
    assert game.auction is not None
    return game.auction


@cache
def _offer(seat: int, sun: int) -> Offer:
    return Offer(bid(sun), Speak(seat, sun))


class Bid(Decision, frozen=True):
    """One seat's only word in an auction."""

    def offers(self, game: RaState) -> Iterator[Offer]:
        high_bid = _auction(game).high_bid
        for sun in game.seats[self.seat].suns:
            if sun > high_bid:
                yield _offer(self.seat, sun)
        if not self._must_bid(game):
            yield _offer(self.seat, PASSED)

    def may_skip(self, game: RaState) -> bool:
        return not self._must_bid(game)

    def prompt(self, game: RaState) -> str:
        if self._must_bid(game):
            return "you invoked Ra and nobody bid, so you must bid"
        high_bid = _auction(game).high_bid
        return f"bid above {high_bid}, or pass" if high_bid else "bid a sun, or pass"

    def label(self, game: RaState, move: Move) -> str:
        return "Pass" if move == PASS else f"Bid the {move.piece.removeprefix('sun-')}"

    def refuse(self, game: RaState, move: Move) -> Refusal:
        return refuse_in_auction(game, self.seat, move, self.prompt(game))

    def _must_bid(self, game: RaState) -> bool:
        auction = _auction(game)
        nobody_bid = not auction.high_bid
        return nobody_bid and auction.kind == "voluntary" and auction.ra_player == self.seat


class Speak(Step, frozen=True):
    seat: int
    sun: int

    def run(self, game: RaState) -> None:
        auction, seat, sun = _auction(game), self.seat, self.sun
        auction.bids[seat] = sun
        if sun != PASSED:
            auction.high_bid = sun
            game.emit("bid", seat, sun_piece(sun), "suns", "board", sun)
        elif game.seats[seat].suns[0] < auction.high_bid:
            game.emit("cannot-bid", seat, amount=auction.high_bid)
        else:
            game.emit("passed", seat)


class Award(Step, frozen=True):
    def run(self, game: RaState) -> None:
        auction = _auction(game)
        game.auction = None
        if auction.high_bid:
            for seat, sun in auction.bids.items():
                if sun == auction.high_bid:
                    winner = seat
                elif sun != PASSED:
                    game.emit("bid-returned", seat, sun_piece(sun), "board", "suns", sun)
            self._sell(game, winner, auction.high_bid)
        elif auction.kind == "full":
            tiles = game.clear_lot()
            game.box += tiles
            game.emit("unsold", source="lot", target="box", pieces=tiles)
        else:
            game.emit("unsold")

    def _sell(self, game: RaState, seat: int, sun: int) -> None:
        player, tiles, centre = game.seats[seat], game.clear_lot(), game.centre_sun
        player.suns.remove(sun)
        player.spent.append(centre)
        game.centre_sun = sun
        game.emit("won-lot", seat, source="lot", target="tiles", amount=sun, pieces=tiles)
        game.emit("took-sun", seat, sun_piece(centre), "centre", "spent", centre)
        game.emit("paid-sun", seat, sun_piece(sun), "board", "centre", sun)
        game.push(*take_tiles(game, seat, tiles))
