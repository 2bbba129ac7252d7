"""One player's link: what their phone shows of a host's game, and what its taps do there."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from msgspec import structs

from tablewright.engine.errors import IllegalMove
from tablewright.engine.moves import Move
from tablewright.engine.narration import Line
from tablewright.engine.seats import Seat
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.host.host import Host
from tablewright.host.updates import Update
from tablewright.phones.messages import (
    Cancel,
    Continue,
    LogLine,
    Play,
    Refused,
    Score,
    Screen,
    Tableau,
    Tap,
    Why,
)
from tablewright.phones.server import Encode

_STALE = "The game has moved on since that tap, so it did nothing."


class Artist(Protocol):
    """Turns one seat's views into cards and pictures. The interface supplies it."""

    def bare(self, seats: Sequence[Seat]) -> Tableau:
        """The look and the players, with nothing of a game."""

    def tableau(self, view: View, display: Mapping[str, str]) -> Tableau: ...

    def attempt(self, view: View, piece: str) -> Move:
        """The move that a tap on an idle card meant."""

    def paint(self, picture: str) -> Encode | None:
        """None unless this artist gave out that id."""


class Client:
    """It belongs to a player's name, and has a `seat` while that player is at the table."""

    def __init__(self, name: str, artist: Artist) -> None:
        self.key = secrets.token_urlsafe(16)
        self.name, self.artist = name, artist
        self.seat: int | None = None
        # Whether the link has ever been opened, and how many sockets have it open.
        self.joined, self.connections = False, 0
        self.has_played = False
        self._turn, self._standing = 0, (False, False, False)
        self._pieces: set[str] = set()
        # The log up to that many moves; None if it must be read anew.
        self._log: tuple[int, tuple[LogLine, ...]] | None = None

    def start_over(self, artist: Artist) -> None:
        """Another game is on the table, or none."""
        self.artist, self._log = artist, None
        self._turn += 1

    def follow(self, host: Host, update: Update) -> None:
        """Void the taps that the update has made stale. A rival's draft pick voids none."""
        before, after = update.before, update.after
        standing = (self._may_act(host), self.seat in host.chosen, bool(host.pause))
        one_move = after.moves == before.moves + 1
        rivals_move = one_move and after.last_mover != self.seat
        changed = after.moves != before.moves and not rivals_move
        if changed or standing != self._standing or host.pause:
            self._turn += 1
        self._standing = standing
        if after is not before and (update.message or not one_move):
            self._log = None

    def screen(self, host: Host | None, seats: Sequence[Seat]) -> Screen:
        self._pieces = set()
        if self.seat is None:
            return Screen(self.artist.bare(seats), None, "idle", f"{self.name} has no seat here.")
        if host is None:
            text = "You are in. Your seat shows here when a game is on the table."
            return Screen(self.artist.bare(seats), self.seat, "idle", text)
        view, self.has_played = self._view(host), True
        tableau = self.artist.bare(seats)
        if not _is_unveiling(host):
            tableau = self.artist.tableau(view, host.position.display)
        self._pieces = {card.piece for row in tableau.rows for card in row.cards}
        screen = Screen(tableau, self.seat, "wait", view.prompt, view.stage, self._turn)
        return self._prompted(screen, host, view)

    def log(self, host: Host | None) -> tuple[LogLine, ...]:
        if host is None or self.seat is None or _is_unveiling(host):
            return ()
        seen = host.position.seen_by(self.seat)
        if self._log is None:
            lines = _log_lines(seen.log())
        else:
            lines = self._log[1] + _log_lines(seen.lines_since(self._log[0]))
        self._log = host.position.moves, lines
        return lines

    def tap(self, host: Host | None, tap: Tap) -> Refused | None:
        if host is None or (seat := self.seat) is None:
            return Refused("You have no seat at a game just now.")
        if isinstance(tap, Why):
            return self._why(host, seat, tap.piece)
        if tap.turn != self._turn:
            return Refused(_STALE)
        match tap:
            case Play():
                try:
                    host.play(seat, Move.parse(tap.move))
                except IllegalMove as refusal:
                    return Refused(str(refusal))
            case Cancel() if seat in host.chosen:
                host.withdraw_choice(seat)
            case Cancel() if self._may_cancel(host):
                host.cancel()
            case Continue() if self._may_continue(host):
                host.carry_on()
            case _:
                return Refused("That is not yours to do just now.")
        return None

    def _why(self, host: Host, seat: int, piece: str) -> Refused | None:
        if not (piece and piece in self._pieces and self._may_act(host)):
            return None
        refusal = host.refusal(seat, self.artist.attempt(self._view(host), piece))
        return Refused(refusal.reason, piece) if refusal else None

    def _view(self, host: Host) -> View:
        assert self.seat is not None
        position = host.position
        if self.seat in host.privacy.phones:
            position = position.asking(self.seat)
        view = position.seen_by(self.seat).view
        return view if self._may_act(host) else structs.replace(view, moves=(), labels=())

    def _prompted(self, screen: Screen, host: Host, view: View) -> Screen:
        assert self.seat is not None
        if pause := host.pause:
            may = self._may_continue(host)
            return structs.replace(screen, status="pause", prompt=pause.text, can_continue=may)
        if result := view.result:
            ranked = sorted(enumerate(result.places), key=lambda entry: entry[1])
            scores = tuple(Score(seat, place, result.scores[seat]) for seat, place in ranked)
            names = listed(view.seats[seat].name for seat in result.winners)
            text = f"{names} wins" if len(result.winners) == 1 else f"{names} share the win"
            return structs.replace(screen, status="over", prompt=text, scores=scores)
        if view.moves:
            task = view.prompt.removeprefix(f"{view.seats[self.seat].name}: ")
            text, may = task[:1].upper() + task[1:], self._may_cancel(host)
            return structs.replace(screen, status="act", prompt=text, can_cancel=may)
        if move := host.chosen.get(self.seat):
            asked = host.position.asking(self.seat).seen_by(self.seat).view
            text = f"{asked.labels[asked.moves.index(move)]}. Waiting for {host.choosers}."
            return structs.replace(screen, status="chosen", prompt=text, can_cancel=True)
        if host.position.early:
            return structs.replace(screen, prompt=f"Waiting for {host.choosers} to choose.")
        return screen

    def _may_act(self, host: Host) -> bool:
        if self.seat is None or self.seat in host.chosen:
            return False
        mine = host.humans_turn and host.position.to_move == self.seat
        return mine or host.may_choose_early(self.seat)

    def _may_cancel(self, host: Host) -> bool:
        return host.position.to_move == self.seat and host.can_cancel

    def _may_continue(self, host: Host) -> bool:
        """Only the seat that is kept waiting may, and never for another's look or a question."""
        pause = host.pause
        plain = pause is not None and pause.question is None and pause.looker is None
        return plain and host.position.to_move == self.seat


def _is_unveiling(host: Host) -> bool:
    """Whether the table is still revealing, panel by panel, an ending that the view has whole."""
    return host.position.to_move is None and bool(host.pause and host.pause.panel)


def _log_lines(lines: Iterable[Line]) -> tuple[LogLine, ...]:
    return tuple(LogLine(line.text, "secret" if line.private else line.cue) for line in lines)
