"""Why a move is not allowed, and the rule that says so."""

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.wording import listed
from tablewright.games.ra.notation import DRAW, PASS, sun_piece
from tablewright.games.ra.state import RaState


def refuse_in_turn(game: RaState, seat: int, move: Move, prompt: str) -> Refusal:
    if move == DRAW:
        god = ", or play a god" if len(game.offered) > 1 else ""
        reason = f"All {len(game.lot)} spaces of the lot are full. Invoke Ra{god}."
        return Refusal(reason, "drawing-a-tile")
    if move.verb == "god":
        return refuse_god(game, seat, move.piece)
    if move.verb == "bid":
        return Refusal("There is no auction yet. Invoke Ra to start one.", "invoking-ra")
    if move.verb == "discard":
        reason = "Your tiles score where they lie. Only a disaster sends one to the box."
        return Refusal(reason, "disasters")
    return Refusal(f"You must take one action: {prompt}.", "a-turn")


def refuse_god(game: RaState, seat: int, tile: str) -> Refusal:
    if not tile and not game.held(seat, "god"):
        reason = "Ra tiles belong to nobody: they count down to the end of the epoch."
        return Refusal(reason, "end-of-an-epoch")
    if not game.held(seat, "god"):
        reason = "You need a god to take a tile from the lot. Invoke Ra to auction the whole lot."
    elif not any(game.lot):
        reason = "The lot is empty, so a god has nothing to take."
    elif tile in game.components.of_kind["god"]:
        reason = "A god cannot take another god."
    elif tile in game.components.tiles and tile not in (*game.lot, *game.components.of_kind["ra"]):
        reason = f"There is no {game.name(tile)} in the lot."
    else:
        reason = "A god takes one tile from the lot, never a Ra tile or a sun."
    return Refusal(reason, "playing-gods")


def refuse_in_auction(game: RaState, seat: int, move: Move, prompt: str) -> Refusal:
    auction, player = game.auction, game.seats[seat]
    assert auction is not None
    if move == PASS:
        return Refusal("You chose to invoke Ra and nobody bid, so you must bid.", "who-may-pass")
    if move.verb == "god" and not game.held(seat, "god"):
        return Refusal("The lot is sold whole. To win it, bid one of your suns.", "bidding")
    if move.verb == "god":
        return Refusal("Gods cannot be played during an auction.", "playing-gods")
    if move.verb != "bid" or move.target:
        return Refusal(f"An auction is under way: {prompt}.", "auctions")
    number = move.piece.removeprefix("sun-")
    if move.piece in map(sun_piece, player.suns):
        rival = WHO[auction.leader]
        return Refusal(f"Your {number} does not beat {rival}'s {auction.high_bid}.", "bidding")
    if move.piece in map(sun_piece, player.spent):
        return Refusal(f"Your {number} lies face down until the next epoch.", "winning-a-lot")
    if move.piece == "centre":
        return Refusal("The centre sun is part of the prize, not a bid.", "winning-a-lot")
    yours = listed(map(str, player.suns), "or")
    return Refusal(f"That sun is not yours. Your face-up suns: {yours}.", "bidding")


def refuse_in_disaster(game: RaState, seat: int, move: Move, disaster: str, owed: str) -> Refusal:
    cause = game.name(disaster)
    if move.verb != "discard" or move.piece not in game.components.tiles or move.target:
        return Refusal(f"The {cause} comes first: put {owed} in the box.", "disasters")
    name = game.name(move.piece)
    if move.piece not in game.seats[seat].tiles:
        return Refusal(f"You have no {name} to lose.", "disasters")
    return Refusal(f"The {cause} takes {owed}, and {name} is not one.", "disasters")
