"""One game in play. Every client changes it through its Host, and listens for what came of that."""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tablewright.bots.review.findings import Hint
from tablewright.bots.worker import Answer
from tablewright.engine.errors import EndlessEffect, IllegalMove
from tablewright.engine.match import Match
from tablewright.engine.moves import PLAYER_AID, Move, Refusal
from tablewright.engine.seats import WHO, Seat
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.host.autosave import Autosave
from tablewright.host.bot_runner import BotRunner
from tablewright.host.pauses import Pause, Question, pause_to_look
from tablewright.host.position import Position
from tablewright.host.privacy import Privacy, Secrets
from tablewright.host.recorder import Recorder
from tablewright.host.undo import StepBack, UndoStack
from tablewright.host.updates import Cause, Listener, Outbox
from tablewright.host.visits import Visits

_POLL_SECONDS = 0.01
# How long a pause lasts when no human is there to end it.
_UNATTENDED_SECONDS = 3.0


class Host(Recorder):
    """Takes the match over: nothing else may change it. Use it from one thread."""

    def __init__(
        self,
        match: Match,
        autosave: Autosave | None = None,
        secrets: Secrets = "face-down",
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(match, autosave)
        self._clock = clock
        self.privacy = Privacy(self.position, secrets)
        self.bots = BotRunner()
        self.pauses: list[Pause] = []
        self.listeners: list[Listener] = []
        # Asks for `tick` after that many seconds, in place of any earlier request.
        self.wake_in: Callable[[float], None] = lambda seconds: None
        # Given the screen's views before and after a move, the panels that all must see.
        self.interludes: Callable[[View, View], list[str]] = lambda before, after: []
        # The seconds before a bot's move.
        self.pace = 0.0
        # While this is set no bot is asked, and a client may move for a bot's seat.
        self.scripted = False
        # What seats with a phone chose early, by seat. Each is played when the game asks for it.
        self.chosen: dict[int, Move] = {}
        self.visits = Visits(match)
        self._undo = UndoStack(match, self.visits)
        self._holds: set[object] = set()
        self._outbox = Outbox(self.listeners, self.position)
        self._pause_ends: float | None = None

    def start(self, resumed: bool = False) -> None:
        """A new game is saved at once; a resumed one waits until its players have caught up."""
        if self.privacy.lies_open and self.position.to_move is not None:
            self.match.mark("open-hands")
            self.position = Position(self.match, self.position)
        if not resumed:
            self.save()
        elif self.position.moves and self.position.to_move is not None:
            self.pauses.append(Pause("Welcome back", recap=True))
        self.publish("setup")

    def close(self) -> None:
        """Stop the bots and let go of the game's file, for good."""
        self.listeners.clear()
        self._pause_ends = None
        self.bots.close()
        super().close()

    # Whose turn it is

    @property
    def humans_turn(self) -> bool:
        return not self.pauses and self.position.to_move in self.privacy.humans

    @property
    def asked(self) -> Match:
        """The game as it asks the human at the screen, who in a draft may be some picks ahead."""
        return self.visits.ahead or self.match

    def play(self, seat: int | None, move: Move) -> None:
        """Make that seat's move, or raise IllegalMove and change nothing."""
        if refusal := self.refusal(seat, move):
            raise IllegalMove(refusal.reason, refusal.rule)
        if seat is not None and self.may_choose_early(seat):
            self.chosen[seat] = move
            self.publish()
            return
        asked = self._asking(seat)
        if seat is not None and self.privacy.looks_here(seat) and not self.scripted:
            self.visits.keep(asked, seat, move)
        if asked is self.match:
            self._make(move)
        else:
            self.publish()

    def refusal(self, seat: int | None, move: Move) -> Refusal | None:
        """Why `play` would refuse. The rules' reasons may name the seat's secrets."""
        if seat is not None and self.may_choose_early(seat):
            return self.position.asking(seat).refusal(move)
        return self.why_wait(seat) or self._asking(seat).refusal(move)

    def why_wait(self, seat: int | None) -> Refusal | None:
        """Why the seat can make no move at all just now."""
        to_move = self._asking(seat).to_move
        if self.pauses:
            return Refusal("Play is paused: answer the prompt below first.", PLAYER_AID)
        if to_move is not None and not (seat == to_move and (self.humans_turn or self.scripted)):
            return Refusal(f"Wait for {self.position.seats[to_move].name} to decide.", PLAYER_AID)
        return None

    def follow(self, script: Sequence[Move], moves: int) -> None:
        """Go straight to where a script has made that many moves, with no pause and no note."""
        made = self.position.moves
        if moves < made:
            self.match.rewind(moves)
        for move in script[made:moves]:
            self.match.play(move)
        self.visits.visitor = self.match.to_move
        self._record()
        self.publish("move" if moves > made else "other")

    # Phones

    def use_phones(self, seats: Iterable[int]) -> None:
        """These seats, and no others, have their secrets on a phone."""
        if (phones := frozenset(seats)) != self.privacy.phones:
            if self.privacy.at_mouse in phones ^ self.privacy.phones:
                self.privacy.shown = False
            self.visits.dismiss(phones ^ self.privacy.phones)
            self.privacy.phones = phones
            self.chosen = {seat: move for seat, move in self.chosen.items() if seat in phones}
            self.pauses[:] = [pause for pause in self.pauses if pause.looker not in phones]
            self.publish()

    def may_choose_early(self, seat: int) -> bool:
        free = not self.pauses and seat not in self.chosen
        return free and seat in self.privacy.phones and seat in self.position.early

    @property
    def choosing_on_phones(self) -> bool:
        return bool(self.position.early) and self.position.to_move in self.privacy.phones

    @property
    def choosers(self) -> str:
        """The names of all who have yet to make a choice that is made at once."""
        position = self.position
        seats = (seat for seat in (position.to_move, *position.early) if seat is not None)
        done = {*self.chosen, *self.visits.waiting}
        return listed(position.seats[seat].name for seat in seats if seat not in done)

    def withdraw_choice(self, seat: int) -> None:
        if self.chosen.pop(seat, None):
            self.publish()

    # Pauses

    @property
    def pause(self) -> Pause | None:
        return self.pauses[0] if self.pauses else None

    def carry_on(self) -> None:
        """End the pause. To a question this means no."""
        if self.pauses:
            del self.pauses[0]
            self.publish()

    def skip_pauses(self) -> None:
        del self.pauses[1:]
        self.carry_on()

    def confirm(self) -> None:
        """Answer the question with yes."""
        if self.pause and (question := self.pause.question):
            del self.pauses[0]
            question.act()

    # Secrets

    @property
    def curtained(self) -> bool:
        """Whether the shared screen must show nothing until its next user asks."""
        return not self.pauses and self.privacy.needs_curtain

    @property
    def can_toggle_secrets(self) -> bool:
        looking = self.pause is not None and self.pause.looker is not None
        return self.privacy.guarded and (self.humans_turn or looking)

    def toggle_secrets(self) -> None:
        """Show or hide, on the shared screen, the secrets of the human at the mouse."""
        if self.can_toggle_secrets:
            self.privacy.shown = not self.privacy.shown
            self.publish()

    def keep_secrets(self, style: Secrets) -> None:
        if style == self.privacy.style:
            return
        if style == "open" and self.privacy.guarded and self.position.to_move is not None:
            self.match.note("Play goes on with open hands.", "open-hands")
            self._record()
        self.privacy.style, self.privacy.shown = style, False
        self.publish("setup")

    # Undo

    @property
    def can_undo(self) -> bool:
        return self._undo.can_undo()

    @property
    def can_redo(self) -> bool:
        return bool(self._undo.undone) and self.humans_turn

    @property
    def can_cancel(self) -> bool:
        """Whether a human is midway through an action that has revealed nothing."""
        step = self._undo.step_back() if self.humans_turn and self.position.midway else None
        return bool(step and not step.objection and step.seat == self.position.to_move)

    def undo(self) -> None:
        """Go back to before the last human move. A take-back is asked about, and logged."""
        if not (step := self._undo.step_back()):
            if self.can_undo:
                self.pauses.append(Pause("This saved game cannot go back past where it was opened"))
                self.publish()
        elif step.objection:
            name = self.position.seats[step.seat].name
            text = f"Take back {name}'s move, though {step.objection}? {self._price}"
            self._ask(text, Question("Take back", partial(self._go_back, step)))
        else:
            self._go_back(step)

    def redo(self) -> None:
        """Make the undone move again, and the bots' moves that followed it."""
        if self.can_redo:
            undone = self._undo.undone
            self._make(undone[-1])
            while undone and not self.pauses and not self.humans_turn:
                self._make(undone[-1])

    def cancel(self) -> None:
        """Back out of an action that is only half made."""
        if self.can_cancel:
            while self.can_cancel and (step := self._undo.step_back()):
                self._undo.go_back(step)
                self.position = Position(self.match, self.position)
            self._undo.undone.clear()
            self.save()
            self.publish()

    # The match around the game

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Change names, colours and who plays. Taking over a bot with secrets is asked about."""
        changed = {
            index: new.controller
            for index, (old, new) in enumerate(zip(self.position.seats, seats, strict=True))
            if old.controller != new.controller
        }

        def take_seats() -> None:
            self.match.seats[:] = seats
            self.visits.dismiss(changed)
            for index, controller in changed.items():
                player = "a human" if controller == "human" else f"the {controller} bot"
                self.match.note(f"{WHO[index]} is now played by {player}.", "reseated")
            self.privacy.shown = False
            self._record()
            self.publish()

        opened = [seats[index].name for index, now in changed.items() if now == "human"]
        if opened and self.position.title.keeps_secrets and self.position.to_move is not None:
            text = f"Taking over opens the secrets of {', '.join(opened)}. {self._price}"
            self._ask(text, Question("Take over", take_seats))
        else:
            take_seats()

    def set_display(self, key: str, value: str) -> None:
        self.match.display[key] = value
        self._record()
        self.publish()

    # Bots and time

    def ask_before_hint(self, then: Callable[[], None]) -> None:
        """For a game that is still `rated`. After a yes it is not."""

        def agree() -> None:
            self._mark_hints()
            then()

        self._ask("A hint makes this game unrated", Question("Show a hint", agree))

    def hint(self, deliver: Callable[[Hint | None], None]) -> None:
        """Find what `expert` would do for the human to move. Any update drops the request."""
        if self.humans_turn:
            if "hints" not in self.match.marks:
                self._mark_hints()
            self.bots.ask_hint(self.asked, deliver)
            self._wake()

    def hold(self, holder: object) -> None:
        """Until `release`, no bot moves and no pause ends by itself. A bot thinks meanwhile."""
        self._holds.add(holder)

    def release(self, holder: object) -> None:
        self._holds.discard(holder)
        self._wake()

    def tick(self) -> None:
        """Do what has fallen due: a bot's move, a hint, the end of a pause that nobody attends."""
        if self._held:
            return
        if self._pause_ends is not None and self._clock() >= self._pause_ends:
            self.carry_on()
        else:
            self.bots.poll(self._clock())
        self._wake()

    def publish(self, cause: Cause = "other", message: str = "") -> None:
        """Tell every listener how things stand, and then set the bots going."""
        self._attend()
        self.bots.stop()
        if self._outbox.tell(cause, self.position, message) and not self._closed:
            self._schedule()

    @property
    def _held(self) -> bool:
        return bool(self._holds) and not self.humans_turn

    @property
    def _price(self) -> str:
        return "It is logged, and makes the game unrated" if self.rated else "The log will say so"

    def _mark_hints(self) -> None:
        self.match.mark("hints")
        self._record()
        self.publish()

    def _asking(self, seat: int | None) -> Match:
        return self.asked if seat == self.asked.to_move else self.match

    def _schedule(self) -> None:
        pause, position = self.pause, self.position
        if not pause and (pick := self.visits.due):
            self._make(pick)
            return
        if not pause and position.to_move in self.chosen:
            self._make(self.chosen.pop(position.to_move))
            return
        unattended = pause and not (self.privacy.humans or pause.question)
        self._pause_ends = self._clock() + _UNATTENDED_SECONDS if unattended else None
        if not (pause or self.humans_turn or self.scripted) and position.to_move is not None:
            # The steps of one turn follow each other more briskly than turns do.
            wait = self.pace * (0.6 if position.last_mover == position.to_move else 1)
            level = position.seats[position.to_move].controller
            self.bots.ask(self.match, level, self._clock() + wait, self._take_answer)
        self._wake()

    def _wake(self) -> None:
        if self._pause_ends is not None:
            self.wake_in(max(0, self._pause_ends - self._clock()))
        elif self.bots.busy:
            self.wake_in(_POLL_SECONDS)

    def _take_answer(self, answer: Answer) -> None:
        if answer.fault:
            self.match.note(answer.fault)
        self._make(answer.move, answer.fault)

    def _make(self, move: Move, message: str = "") -> None:
        before, privacy = self.privacy.on_screen, self.privacy
        # Whoever made a pick may have left the screen, and sees what came of it on their return.
        attended = not self.visits.due and privacy.looks_here(self.position.to_move)
        try:
            self.match.play(move)
        except EndlessEffect as error:
            self.pauses.append(Pause(str(error)))
            self.publish()
            return
        self._undo.played(move)
        self._record()
        if attended and (look := pause_to_look(self.match)):
            self.pauses.append(look)
        elif before.position.secrecy == "curtain" != self.position.secrecy:
            # The others come back to the screen now, even if the same seat decides again.
            privacy.shown = False
        self._attend()
        panels = self.interludes(before.view, privacy.on_screen.view)
        stage = "" if self.position.to_move is None else before.view.stage
        self.pauses += [
            Pause("Continue when everyone has seen this", p, stage=stage) for p in panels
        ]
        self.publish("move", message)

    def _go_back(self, step: StepBack) -> None:
        self._undo.go_back(step)
        self.pauses.clear()
        self.chosen.clear()
        self.privacy.shown = False
        self._record()
        self.publish("undo")

    def _ask(self, text: str, question: Question) -> None:
        if self.pause and self.pause.question:
            del self.pauses[0]
        self.pauses.insert(0, Pause(text, question=question))
        self.publish()

    def _attend(self) -> None:
        looker = self.pause.looker if self.pause else None
        if looker is None and not self.scripted:
            self.visits.attend(self.position, self.privacy)
        else:
            self.visits.ahead = None
            self.privacy.attend(self.position, self.position.to_move if looker is None else looker)
