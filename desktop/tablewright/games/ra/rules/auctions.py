"""An auction: once round the table, with the Ra player last."""

from collections.abc import Iterator
from functools import cache

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.engine.wording import listed
from tablewright.games.ra.notation import PASS, PASSED, bid
from tablewright.games.ra.rules.disasters import take_tiles
from tablewright.games.ra.state import Auction, AuctionKind, RaState


def open_auction(game: RaState, ra_player: int, kind: AuctionKind) -> None:
    game.auction = Auction(kind, ra_player, {})
    bidders = [Bid(seat) for seat in game.clockwise(ra_player + 1) if game.seats[seat].suns]
    game.push(*bidders, Award())


def _auction(game: RaState) -> Auction:
    assert game.auction is not None
    return game.auction


def leader(auction: Auction) -> int:
    return max(auction.bids, key=auction.bids.__getitem__)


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
        auction, player = _auction(game), game.seats[self.seat]
        if move == PASS:
            return Refusal(
                "You chose to invoke Ra and nobody bid, so you must bid.", "who-may-pass"
            )
        if move.verb == "god" and not game.held(self.seat, "god"):
            return Refusal("The lot is sold whole. To win it, bid one of your suns.", "bidding")
        if move.verb == "god":
            return Refusal("Gods cannot be played during an auction.", "playing-gods")
        if move.verb != "bid" or move.target:
            return Refusal(f"An auction is under way: {self.prompt(game)}.", "auctions")
        number = move.piece.removeprefix("sun-")
        if move.piece in (f"sun-{sun}" for sun in player.suns):
            rival = WHO[leader(auction)]
            return Refusal(f"Your {number} does not beat {rival}'s {auction.high_bid}.", "bidding")
        if move.piece in (f"sun-{sun}" for sun in player.spent):
            return Refusal(f"Your {number} lies face down until the next epoch.", "winning-a-lot")
        if move.piece == "centre":
            return Refusal("The centre sun is part of the prize, not a bid.", "winning-a-lot")
        yours = listed(map(str, player.suns), "or")
        return Refusal(f"That sun is not yours. Your face-up suns: {yours}.", "bidding")

    def _must_bid(self, game: RaState) -> bool:
        auction = _auction(game)
        nobody_bid = not auction.high_bid
        return nobody_bid and auction.kind == "voluntary" and auction.ra_player == self.seat


class Speak(Step, frozen=True):
    seat: int
    sun: int

    def run(self, game: RaState) -> None:
        auction, who = _auction(game), WHO[self.seat]
        auction.bids[self.seat] = self.sun
        if self.sun != PASSED:
            auction.high_bid = self.sun
            game.tell(f"{who} bids {self.sun}.")
        elif game.seats[self.seat].suns[0] < auction.high_bid:
            game.tell(f"{who} cannot beat the {auction.high_bid}.")
        else:
            game.tell(f"{who} passes.")


class Award(Step, frozen=True):
    def run(self, game: RaState) -> None:
        auction = _auction(game)
        game.auction = None
        if auction.high_bid:
            self._sell(game, leader(auction), auction.high_bid)
        elif auction.kind == "full":
            game.box += game.clear_lot()
            game.tell("Nobody bids, so the full lot goes to the box.", "notice")
        else:
            game.tell("Nobody bids, so the lot stays.", "notice")

    def _sell(self, game: RaState, seat: int, sun: int) -> None:
        player, tiles = game.seats[seat], game.clear_lot()
        if game.events is not None:
            prize = listed([*map(game.name, tiles), f"sun {game.centre_sun}"])
            game.tell(f"{WHO[seat]} pays the {sun} and wins {prize}.", "notice")
        player.suns.remove(sun)
        player.spent.append(game.centre_sun)
        game.centre_sun = sun
        game.push(*take_tiles(game, seat, tiles))
