"""Shows a game in play as its host has it, and passes on what the players do."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from math import ceil

from msgspec import structs
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from tablewright.bots.review.findings import Hint
from tablewright.engine.moves import PLAYER_AID, Move, Refusal
from tablewright.engine.seats import Seat
from tablewright.engine.views import View
from tablewright.host.host import Host
from tablewright.host.updates import Update
from tablewright.host.withdrawing import withdraw
from tablewright.ui.app.settings import Preferences
from tablewright.ui.review.hint_card import HintCard
from tablewright.ui.screens.base import TableScreen, without_moves
from tablewright.ui.screens.curtain import Curtain
from tablewright.ui.screens.prompt_bar import Action
from tablewright.ui.screens.recap import Recap
from tablewright.ui.screens.victory import is_celebrated
from tablewright.ui.table.hit_testing import uses_in
from tablewright.ui.table.slices import Chore
from tablewright.ui.widgets.basic import Button
from tablewright.ui.widgets.event_errors import reports_errors


@reports_errors
class PlayScreen(TableScreen):
    rematch_wanted = Signal()
    same_deal_wanted = Signal()
    replay_wanted = Signal()
    # The move to open at, or None.
    review_wanted = Signal(object)
    launcher_wanted = Signal()

    def __init__(self, host: Host, preferences: Preferences) -> None:
        super().__init__(host, preferences)
        self.curtain = Curtain(self.toggle_secrets, self.stage)
        self.hint_card = HintCard(self.table)
        self._recap: Recap | None = None
        self._result_seen = False
        self.painting_ahead = Chore(self, lambda: self.in_motion)
        self._alarm = QTimer(self, singleShot=True)
        self._alarm.timeout.connect(self._tick)
        self._undo_button, self._hint_button = Button("Undo", self.undo), Button("Hint", self.hint)
        self.prompt.tools.insertWidget(0, self._hint_button)
        self.prompt.tools.insertWidget(0, self._undo_button)
        self.table.moved.connect(self._follow_gesture)
        self.side.moves.chose.connect(self.press)
        self.table.dragger.withdrew.connect(self.withdraw)
        self.table.attempted.connect(self._explain)
        self.table.secrets_wanted.connect(self.toggle_secrets)
        self.table.escaped.connect(self.cancel)
        self.table.entered.connect(self.carry_on)
        preferences.changed.connect(self._follow_settings)
        host.pace = preferences.now.bot_pause_milliseconds / 1000
        host.wake_in = lambda seconds: self._alarm.start(ceil(seconds * 1000))
        host.interludes = self.interludes
        host.listeners.append(lambda _: self.hint_card.withdraw())
        host.listeners.append(lambda _: self.table.notice.release())
        host.listeners.append(self.hear)

    def leave(self) -> None:
        super().leave()
        self._alarm.stop()
        self.painting_ahead.drop()

    def interludes(self, before: View, after: View) -> list[str]:
        return self.board.interludes(before, after)

    def narrowed(self, view: View) -> View:
        """The view with only the moves that this screen lets a human make."""
        return view

    def show_past(self, view: View, animate: bool) -> None:
        super().show_past(view, animate)
        self.prompt.offer([])
        self.hint_card.withdraw()

    def show_update(self, update: Update) -> None:
        host, pause, seen = self.host, self.host.pause, self.host.privacy.on_screen
        self._clear_away(update)
        view = without_moves(seen.view) if pause or host.curtained else seen.view
        if pause and pause.stage:
            view = structs.replace(view, stage=pause.stage)
        if pause and pause.panel and pause.panel != self.table.opened:
            self.staging.sound("score")
        if self.table.pinned or (pause and pause.panel):
            self.table.opened = pause.panel if pause else ""
        self.table.pinned = bool(pause and pause.panel)
        if self.table.pinned:
            self.table.notice.hide()
        text, actions = pause.text if pause else "", [] if host.curtained else self._actions(view)
        if host.privacy.covered and not pause and host.choosing_on_phones:
            text = f"Waiting for {host.choosers} to choose"
        animate = update.cause != "setup"
        self.show_view(seen, self.narrowed(view), host.privacy.focus, text, actions, animate)
        self._show_covers()
        self._undo_button.setEnabled(host.can_undo)
        self._hint_button.setEnabled(host.humans_turn and not host.curtained)
        if not self.staging.instant:
            self.painting_ahead.begin(
                chain(self.table.paint_places_ahead(), self._paint_next_seat())
            )
        if update.message:
            self.say(update.message)
        unstaged = update.cause == "move" and self.staging.instant
        if unstaged and not pause and view.to_move is not None:
            for line in [line for line in update.lines(None) if line.cue == "notice"][-1:]:
                self.flash(update.after.say(line.text))

    def press(self, move: Move) -> None:
        """Make the move of the human at the mouse."""
        self.staging.stager.catch_up()
        if (view := self.table.view) and move in view.moves:
            self.table.opened = ""
            self.host.play(view.seat, move)

    def carry_on(self) -> None:
        self.host.carry_on()

    def toggle_secrets(self) -> None:
        """Space: show or hide the acting seat's secrets; where there are none, continue."""
        if self.host.can_toggle_secrets:
            self.table.opened = ""
            self.host.toggle_secrets()
        elif (pause := self.host.pause) and not pause.question:
            self.carry_on()

    def undo(self) -> None:
        self.host.undo()

    def withdraw(self, pick: Move) -> None:
        if not withdraw(self.host, pick):
            self.say("That part of the cost is fixed. Cancel takes the whole action back.")

    def redo(self) -> None:
        self.host.redo()

    def reseat(self, seats: Sequence[Seat]) -> None:
        self.host.reseat(seats)

    def cancel(self) -> None:
        """Esc: decline a question, or back out of an action that is only half made."""
        if (pause := self.host.pause) and pause.question:
            self.carry_on()
        else:
            self.host.cancel()

    def hint(self) -> None:
        self.staging.stager.hurry()
        if self.host.humans_turn and self.host.privacy.covered:
            self.say("A hint may give away your secrets: show them first (Space).")
        elif self.host.humans_turn and self.host.rated:
            self.host.ask_before_hint(self.hint)
        elif self.host.humans_turn:
            self.host.hint(self.show_hint)
            self._hint_button.setEnabled(False)
            self.say("Looking for a hint…")
            self.table.notice.stay()

    def show_hint(self, hint: Hint | None) -> None:
        view, table = self.table.view, self.table
        self._hint_button.setEnabled(True)
        table.notice.hide()
        if not (hint and view and hint.move in view.moves):
            self.say("No hint could be found for this position.")
            return
        self.point_out(hint.move)
        labels = dict(zip(view.moves, view.labels, strict=True))
        text = f"Hint: {labels[hint.move]}"
        second = f"Runner-up: {labels[hint.runner_up]}" if hint.runner_up in labels else ""
        self.prompt.say(view.stage, view.seats[self.host.privacy.focus], view.prompt, [text])
        pointed = [own for name in table.dragger.pointed for own in table.dragger.hits.named(name)]
        self.hint_card.tell(
            (text, self.host.position.say(hint.why), second),
            table.rect(),
            [table.to_window(sprite.bounds) for sprite in pointed],
        )

    def point_out(self, move: Move) -> None:
        """Ring the piece and place of a move, or its button."""
        if view := self.table.view:
            gesture = self.board.gesture(view, move)
            self.table.point_at([gesture.piece, gesture.place])
            actions = self.prompt.actions_shown
            self.prompt.offer(
                [structs.replace(a, role="pointed") if a.move == move else a for a in actions]
            )

    def open_result(self) -> None:
        self._result_seen = True
        self.show_result(
            [
                Action("Rematch", self.rematch_wanted.emit),
                Action("Look at the table", self.hide_result, ""),
                Action("Same deal", self.same_deal_wanted.emit, ""),
                Action("Review", partial(self.review_wanted.emit, None), ""),
                Action("Replay", self.replay_wanted.emit, ""),
                Action("Choose a game", self.launcher_wanted.emit, ""),
            ]
        )
        if self.result_screen:
            self.result_screen.buttons[1].setFocus()
            if graph := self.result_screen.graph:
                graph.picked.connect(lambda move: self.review_wanted.emit(move))

    def refusal(self, attempt: Move) -> Refusal:
        """Why a gesture did nothing: the table's own reasons first, then the rules'."""
        view = self.table.view
        assert view
        if waiting := self.host.why_wait(view.seat):
            return waiting
        if attempt in view.moves:
            wanted = view.labels[view.moves.index(attempt)]
            gesture = self.board.gesture(view, attempt)
            how = "put the piece on a lit place" if gesture.place else "click the marked piece"
            how = how if gesture.piece else "use the button below"
            return Refusal(f"It does not go there. For “{wanted}”, {how}.", PLAYER_AID)
        secret = self.host.privacy.covered and view.secrecy != "public"
        refusal = None if secret else self.host.refusal(view.seat, attempt)
        if refusal and view.moves and not any(u.gesture.piece for u in uses_in(view, self.board)):
            return structs.replace(refusal, reason=f"{refusal.reason} Use the buttons below.")
        return refusal or Refusal("Show your secrets first (Space).", PLAYER_AID)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Space: self.toggle_secrets,
            Qt.Key.Key_Return: self.carry_on,
            Qt.Key.Key_Escape: self.cancel,
        }
        keys.get(event.key(), partial(super().keyPressEvent, event))()

    def _paint_next_seat(self) -> Iterator[object]:
        """While one person thinks, paint the table as the next will have it."""
        position, privacy = self.host.position, self.host.privacy
        humans, focus = sorted(privacy.humans), privacy.focus
        wanted = [(focus, False)] if privacy.covered and focus in humans else []
        if len(humans) > 1:
            following = next((seat for seat in humans if seat > focus), humans[0])
            wanted.append((following, privacy.guarded))
        for seat, covered in wanted:
            view = position.seen_by(seat, covered).view
            yield None
            yield from self.table.paint_ahead(view, seat)

    def _clear_away(self, update: Update) -> None:
        """Take down what the update has made stale."""
        pause = self.host.pause
        if self._recap and not any(waiting.recap for waiting in self.host.pauses):
            self.discard(self._recap)
            self._recap = None
        if update.cause == "undo" or (pause and pause.question):
            self.hide_result()
        if update.cause == "undo":
            self._result_seen = False
            self.table.opened = ""
            self.table.notice.hide()

    def _show_covers(self) -> None:
        host, position = self.host, self.host.position
        if host.curtained:
            self.curtain.setGeometry(self.stage.rect())
            recent = position.seen_by(None).just_happened()
            self.curtain.lower_for(position.seats[host.privacy.focus], recent)
        elif not self.curtain.isHidden():
            self.table.setFocus()
            self.curtain.hide()
        if host.pause and host.pause.recap and not self._recap:
            self._recap = Recap(position.seen_by(None), self.carry_on, self.stage)
            self.cover(self._recap)
        result = self.eyes_now.view.result
        if result and not host.pause and not self._result_seen:
            self.staging.sound("victory" if is_celebrated(position.seats, result) else "score")
            self.open_result()

    def _actions(self, view: View) -> list[Action]:
        host, pause = self.host, self.host.pause
        if pause and pause.question:
            return [Action(pause.question.yes, host.confirm), Action("Leave it", self.carry_on, "")]
        actions = []
        if host.can_toggle_secrets:
            text = "Hide secrets (Space)" if host.privacy.shown else "Show secrets (Space)"
            urgent = not (host.privacy.shown or view.moves or view.seat in host.privacy.phones)
            actions.append(Action(text, self.toggle_secrets, "primary" if urgent else ""))
        if pause:
            actions.append(Action("Continue", self.carry_on))
            if len(host.pauses) > 2 and pause.panel:
                actions.append(Action("Skip to the end", host.skip_pauses, ""))
        elif host.can_cancel:
            actions.append(Action("Cancel", self.cancel, ""))
        elif view.result:
            actions.append(Action("Result", self.open_result))
        return actions

    def _follow_gesture(self, move: Move) -> None:
        if self.table.view and (first := self.board.shortcuts(self.table.view).get(move)):
            self.press(first)
            self.staging.stager.hurry()
        self.press(move)

    def _explain(self, attempt: Move) -> None:
        self.table.explain(self.refusal(attempt))

    def _tick(self) -> None:
        self.host.tick()

    def _follow_settings(self) -> None:
        self.host.pace = self.preferences.now.bot_pause_milliseconds / 1000
        self.host.keep_secrets(self.preferences.now.secrets)
