"""A game being played at the table: humans' moves, bots' turns, pauses, undo and autosave."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct, structs
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from tablewright.bots.worker import Answer
from tablewright.engine.errors import EndlessEffect
from tablewright.engine.match import Match
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO, Seat
from tablewright.engine.views import View
from tablewright.ui.app.autosave import Autosave
from tablewright.ui.app.settings import Preferences
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.screens.base import TableScreen
from tablewright.ui.screens.bot_runner import Thinker
from tablewright.ui.screens.curtain import Curtain
from tablewright.ui.screens.log_extracts import just_happened
from tablewright.ui.screens.privacy import Privacy
from tablewright.ui.screens.prompt_bar import Action
from tablewright.ui.screens.recap import Recap
from tablewright.ui.screens.takebacks import StepBack, Takebacks
from tablewright.ui.table.popups import announce
from tablewright.ui.widgets.basic import Button

PLAYER_AID = "player-aid"
_UNATTENDED_MILLISECONDS = 3000


class Pause(Struct, frozen=True):
    """Holds up play until Continue. With `confirm` it is a question, and Continue means no."""

    text: str
    panel: str = ""
    # The seat that may look at what it has just learned.
    looker: int | None = None
    confirm: Action | None = None


class PlayScreen(TableScreen):
    # After every change to the match or to what can be done.
    changed = Signal()
    rematch_wanted = Signal()
    replay_wanted = Signal()
    launcher_wanted = Signal()

    def __init__(self, match: Match, preferences: Preferences, autosave: Autosave) -> None:
        game = match.title.id
        super().__init__(match, board_for(game, match.game.components), THEMES[game], preferences)
        self.autosave = autosave
        self.privacy = Privacy(match, self.board.keeps_secrets, preferences.now.secrets)
        self.takebacks = Takebacks(match)
        self.thinker = Thinker(self)
        self.curtain = Curtain(self.toggle_secrets, self.stage)
        self.pauses: list[Pause] = []
        self._recap: Recap | None = None
        self._result_seen = False
        self._unattended = QTimer(self, singleShot=True, interval=_UNATTENDED_MILLISECONDS)
        self._unattended.timeout.connect(self.carry_on)
        self._undo_button, self._hint_button = Button("Undo", self.undo), Button("Hint", self.hint)
        self.prompt.tools.insertWidget(0, self._hint_button)
        self.prompt.tools.insertWidget(0, self._undo_button)
        self.table.moved.connect(self.press)
        self.side.moves.chose.connect(self.press)
        self.table.attempted.connect(self._explain)
        self.table.secrets_wanted.connect(self.toggle_secrets)
        self.table.escaped.connect(self.cancel)
        self.table.entered.connect(self.carry_on)
        preferences.changed.connect(self._follow_settings)

    def begin(self, resumed: bool = False) -> None:
        if resumed and self.match.history and self.match.to_move is not None:
            self._recap = Recap(self.match, self.carry_on, self.stage)
            self.cover(self._recap)
            self.pauses.append(Pause("Welcome back"))
        self.refresh(animate=False)

    def leave(self) -> None:
        super().leave()
        self._unattended.stop()
        self.thinker.close()
        self.autosave.release()

    @property
    def humans_turn(self) -> bool:
        return not self.pauses and self.match.to_move in self.privacy.humans

    def press(self, move: Move) -> None:
        """Make a human's move."""
        if self.table.view and move in self.table.view.moves:
            self.table.opened = ""
            self.make(move)

    def make(self, move: Move) -> None:
        before = self.table.view
        try:
            self.match.play(move)
        except EndlessEffect as error:
            self.pauses.append(Pause(str(error)))
            self.refresh()
            return
        self.takebacks.played(move)
        entry = self.match.history[-1]
        learned = any(event.to == entry.seat and event.reveals for event in entry.events)
        leaving = self.match.to_move not in (entry.seat, None)
        if learned and leaving and self.privacy.guarded and entry.seat in self.privacy.humans:
            text = f"{self.match.seats[entry.seat].name}: look at what you learned, then continue"
            self.pauses.append(Pause(text, looker=entry.seat))
        elif before and before.secrecy == "curtain" != self.match.view(None).secrecy:
            # The others come back to the screen now, even if the same seat decides again.
            self.privacy.shown = False
        if before:
            panels = self.board.interludes(before, self.privacy.view())
            self.pauses += [Pause("Continue when everyone has seen this", name) for name in panels]
        self.record()
        notices = [
            line.text for line in self.match.narrate(entry.events, None) if line.cue == "notice"
        ]
        if notices and not self.pauses and self.match.to_move is not None:
            text = self.match.say(notices[-1])
            self.table.notice.flash(text, self.table.rect(), self.board.notice_height)

    def record(self) -> None:
        """Save a change to the match, and show it."""
        self.autosave.write(self.match)
        self.refresh()

    def refresh(self, animate: bool = True) -> None:
        pause = self.pauses[0] if self.pauses else None
        looking = pause.looker if pause else None
        self.privacy.attend(self.match.to_move if looking is None else looking)
        view = self.privacy.view()
        curtained = not pause and self.privacy.needs_curtain(view)
        if pause or curtained:
            view = structs.replace(view, moves=(), labels=())
        if self.table.pinned or (pause and pause.panel):
            self.table.opened = pause.panel if pause else ""
        self.table.pinned = bool(pause and pause.panel)
        if self.table.pinned:
            self.table.notice.hide()
        reader, text = self.privacy.reader(), pause.text if pause else ""
        actions = [] if curtained else self._actions(view, pause)
        self.show_view(self.narrowed(view), self.privacy.focus, reader, text, actions, animate)
        if curtained:
            self.curtain.setGeometry(self.stage.rect())
            self.curtain.lower_for(view.seats[self.privacy.focus], just_happened(self.match, None))
        elif not self.curtain.isHidden():
            self.table.setFocus()
            self.curtain.hide()
        self._undo_button.setEnabled(self.takebacks.can_undo())
        self._hint_button.setEnabled(self.humans_turn and not curtained)
        self.thinker.stop()
        if pause and not (self.privacy.humans or pause.confirm):
            self._unattended.start()
        elif not pause and view.to_move is None and not self._result_seen:
            self.open_result()
        elif not pause and view.to_move is not None and not self.humans_turn:
            self.let_bot_move(view.seats[view.to_move])
        self.changed.emit()

    def narrowed(self, view: View) -> View:
        """The view with only the moves that this screen lets a human make."""
        return view

    def let_bot_move(self, seat: Seat) -> None:
        history = self.match.history
        # The steps of one turn follow each other more briskly than turns do.
        share = 0.6 if history and history[-1].seat == self.match.to_move else 1
        pause = self.preferences.now.bot_pause_milliseconds / 1000 * share
        self.thinker.ask(self.match, seat.controller, pause, self._take_answer)

    def carry_on(self) -> None:
        if self.pauses:
            del self.pauses[0]
            self._close_recap()
            self.refresh()

    def toggle_secrets(self) -> None:
        """Space: show or hide the acting seat's secrets; where there are none, continue."""
        looking = bool(self.pauses) and self.pauses[0].looker is not None
        if self.privacy.guarded and (self.humans_turn or looking):
            self.privacy.shown = not self.privacy.shown
            self.table.opened = ""
            self.refresh()
        elif self.pauses and not self.pauses[0].confirm:
            self.carry_on()

    def ask(self, question: str, yes: str, action: Callable[[], None]) -> None:
        def confirm() -> None:
            del self.pauses[0]
            action()

        if self.pauses and self.pauses[0].confirm:
            del self.pauses[0]
        self.hide_result()
        self.pauses.insert(0, Pause(question, confirm=Action(yes, confirm)))
        self.refresh()

    def undo(self) -> None:
        if not (step := self.takebacks.step_back()):
            if self.takebacks.can_undo():
                self.pauses.append(Pause("This saved game cannot go back past where it was opened"))
                self.refresh()
        elif step.objection:
            name = self.match.seats[step.seat].name
            question = f"Take back {name}'s move, though {step.objection}? The log will say so"
            self.ask(question, "Take back", partial(self._go_back, step))
        else:
            self._go_back(step)

    def redo(self) -> None:
        """Make the undone move again, and the bots' moves that followed it."""
        undone = self.takebacks.undone
        if undone and self.humans_turn:
            self.make(undone[-1])
            while undone and not self.pauses and not self.humans_turn:
                self.make(undone[-1])

    def cancel(self) -> None:
        """Esc: decline a question, or back out of an action that is only half made."""
        if self.pauses and self.pauses[0].confirm:
            self.carry_on()
        elif self._can_cancel():
            while self._can_cancel() and (step := self.takebacks.step_back()):
                self.takebacks.go_back(step)
            self.takebacks.undone.clear()
            self.record()

    def hint(self) -> None:
        if self.humans_turn and self.privacy.guarded and not self.privacy.shown:
            self.say("A hint may give away your secrets: show them first (Space).")
        elif self.humans_turn:
            self._hint_button.setEnabled(False)
            self.thinker.ask(self.match, "hard", 0, self._show_hint)

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Change names, colours and who plays. Taking over a bot with secrets is confirmed."""
        changed = [
            (index, old.controller, new.controller)
            for index, (old, new) in enumerate(zip(self.match.seats, seats, strict=True))
            if old.controller != new.controller
        ]

        def take_seats() -> None:
            self.match.seats[:] = seats
            for index, _, now in changed:
                player = "a human" if now == "human" else f"the {now} bot"
                self.match.note(f"{WHO[index]} is now played by {player}.")
            self.privacy.shown = False
            self.record()

        opened = [seats[index].name for index, _, now in changed if now == "human"]
        if opened and self.board.keeps_secrets and self.match.to_move is not None:
            question = f"Taking over opens the secrets of {', '.join(opened)}. The log will say so"
            self.ask(question, "Take over", take_seats)
        else:
            take_seats()

    def open_result(self) -> None:
        self._result_seen = True
        self.show_result(
            [
                Action("Rematch", self.rematch_wanted.emit),
                Action("Look at the table", self.hide_result, ""),
                Action("Replay", self.replay_wanted.emit, ""),
                Action("Choose a game", self.launcher_wanted.emit, ""),
            ]
        )
        if self.result_screen:
            self.result_screen.buttons[1].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Space: self.toggle_secrets,
            Qt.Key.Key_Return: self.carry_on,
            Qt.Key.Key_Escape: self.cancel,
        }
        keys.get(event.key(), partial(super().keyPressEvent, event))()

    def _actions(self, view: View, pause: Pause | None) -> list[Action]:
        if pause and pause.confirm:
            return [pause.confirm, Action("Leave it", self.carry_on, "")]
        actions = []
        if self.privacy.guarded and (self.humans_turn or (pause and pause.looker is not None)):
            text = "Hide secrets (Space)" if self.privacy.shown else "Show secrets (Space)"
            urgent = not (self.privacy.shown or view.moves)
            actions.append(Action(text, self.toggle_secrets, "primary" if urgent else ""))
        if pause:
            actions.append(Action("Continue", self.carry_on))
            if len(self.pauses) > 2 and pause.panel:
                actions.append(Action("Skip to the end", self._skip_pauses, ""))
        elif self._can_cancel():
            actions.append(Action("Cancel", self.cancel, ""))
        elif view.result:
            actions.append(Action("Result", self.open_result))
        return actions

    def _skip_pauses(self) -> None:
        del self.pauses[1:]
        self.carry_on()

    def _can_cancel(self) -> bool:
        decision = self.match.game.decision
        if not (self.humans_turn and decision and decision.is_midway(self.match.game)):
            return False
        step = self.takebacks.step_back()
        return bool(step and not step.objection and step.seat == decision.seat)

    def _go_back(self, step: StepBack) -> None:
        self.takebacks.go_back(step)
        self.pauses.clear()
        self._close_recap()
        self.hide_result()
        self._result_seen = self.privacy.shown = False
        self.table.opened = ""
        self.table.notice.hide()
        self.record()

    def _close_recap(self) -> None:
        if self._recap:
            self.discard(self._recap)
            self._recap = None

    def _take_answer(self, answer: Answer) -> None:
        if answer.fault:
            self.match.note(answer.fault)
            self.say(answer.fault)
        self.make(answer.move)

    def _show_hint(self, answer: Answer) -> None:
        view = self.table.view
        self._hint_button.setEnabled(True)
        if answer.fault or not view or answer.move not in view.moves:
            self.say("No hint could be found for this position.")
        else:
            self.point_out(answer.move)
            text = f"Hint: {view.labels[view.moves.index(answer.move)]}"
            self.prompt.say(view.stage, view.seats[self.privacy.focus], view.prompt, [text])
            self.say(text)

    def point_out(self, move: Move) -> None:
        """Ring the piece and place of a move, or its button."""
        if view := self.table.view:
            gesture = self.board.gesture(view, move)
            self.table.point_at([gesture.piece, gesture.place])
            actions = self.prompt.actions_shown
            self.prompt.offer(
                [structs.replace(a, role="pointed") if a.move == move else a for a in actions]
            )

    def say(self, text: str) -> None:
        announce(self, text)
        self.table.notice.flash(text, self.table.rect(), self.board.notice_height)

    def _explain(self, attempt: Move) -> None:
        self.table.explain(self.refusal(attempt))

    def refusal(self, attempt: Move) -> Refusal:
        """Why a gesture did nothing: the table's own reasons first, then the rules'."""
        view, to_move = self.table.view, self.match.to_move
        assert view
        if self.pauses:
            return Refusal("Play is paused: answer the prompt below first.", PLAYER_AID)
        if to_move is not None and not self.humans_turn:
            return Refusal(f"Wait for {view.seats[to_move].name} to decide.", PLAYER_AID)
        if attempt in view.moves:
            wanted = view.labels[view.moves.index(attempt)]
            gesture = self.board.gesture(view, attempt)
            how = "put the piece on a lit place" if gesture.place else "click the marked piece"
            how = how if gesture.piece else "use the button below"
            return Refusal(f"It does not go there. For “{wanted}”, {how}.", PLAYER_AID)
        covered = self.privacy.guarded and not self.privacy.shown
        refusal = None if covered and view.secrecy != "public" else self.match.refusal(attempt)
        return refusal or Refusal("Show your secrets first (Space).", PLAYER_AID)

    def _follow_settings(self) -> None:
        style = self.preferences.now.secrets
        if style != self.privacy.style:
            if style == "open" and self.privacy.guarded and self.match.to_move is not None:
                self.match.note("Play goes on with open hands.")
                self.autosave.write(self.match)
            self.privacy.style, self.privacy.shown = style, False
            self.refresh(animate=False)
