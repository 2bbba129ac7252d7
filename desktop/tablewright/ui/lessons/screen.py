"""A guided first game: the real table, with a tutor who plays the opponents from a script."""

from collections.abc import Sequence

from msgspec import structs
from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import Seat
from tablewright.engine.views import View
from tablewright.ui.app.autosave import Autosave
from tablewright.ui.app.settings import Preferences
from tablewright.ui.lessons.note import Note
from tablewright.ui.lessons.script import Step, read_lesson
from tablewright.ui.lessons.spotlight import Spotlight, area_of, sprites_for
from tablewright.ui.screens.play import PlayScreen
from tablewright.ui.table.board import Gesture
from tablewright.ui.table.popups import announce

_ABOUT_LESSONS = "guided-first-games"


class LessonScreen(PlayScreen):
    def __init__(self, game: str, preferences: Preferences, autosave: Autosave) -> None:
        self.lesson = read_lesson(game)
        super().__init__(self.lesson.deal(), preferences, autosave)
        self.index = 0
        self._moves, self._starts = self.lesson.moves, self.lesson.starts
        # Whether Next has been pressed on this step.
        self._read = False
        self.note, self._spotlight = Note(self.theme, self.table), Spotlight()
        self.table.table.addItem(self._spotlight)
        self.table.zoom = 1
        self._tutor = QTimer(self, singleShot=True)
        self._tutor.timeout.connect(self._play_script)
        self.note.went_on.connect(self.carry_on)
        self.note.went_back.connect(self.undo)
        self.note.skipped.connect(self.finish)
        self.note.rule_wanted.connect(self.rule_wanted)
        self.table.hand.offered.connect(self._point_among_choices)
        self._settling = QTimer(self, singleShot=True, interval=0)
        self._settling.timeout.connect(self._place_note)
        self.table.shifted.connect(self._settling.start)

    @property
    def step(self) -> Step | None:
        """None once the lesson is over, and this is a game like any other."""
        return self.lesson.steps[self.index] if self.index < len(self.lesson.steps) else None

    @property
    def awaited(self) -> Move | None:
        """The move that the learner is to make now."""
        made, step = len(self.match.history), self.step
        if step and made - self._starts[self.index] < len(step.do) and self.humans_turn:
            return self._moves[made]
        return None

    @property
    def reading(self) -> bool:
        """Whether the lesson waits for Next."""
        return self.step is not None and not (self.step.do or self._read)

    def subjects(self) -> list[QRect]:
        """Where in the table's widget the things are that the note must leave in sight."""
        to_window = self.table.viewportTransform().mapRect
        areas = [to_window(area).toRect() for group in self._lit() for area in group]
        for action, button in zip(self.prompt.actions_shown, self.prompt.buttons, strict=False):
            if action.move and action.move == self.awaited:
                corner = self.table.mapFromGlobal(button.mapToGlobal(QPoint()))
                areas.insert(0, QRect(corner, button.size()))
        return areas

    def finish(self) -> None:
        self.index = len(self.lesson.steps)
        self.table.opened = ""
        self.refresh()

    def leave(self) -> None:
        super().leave()
        self._tutor.stop()
        self._settling.stop()

    def refresh(self, animate: bool = True) -> None:
        self._tutor.stop()
        if self.step:
            self._keep_step()
            # A lesson opens the score sheets that it wants to talk about.
            self.pauses = [pause for pause in self.pauses if not pause.panel]
            self.table.opened = self.step.open if self.step and not self._read else ""
        super().refresh(animate)
        if self.note.isAncestorOf(self.window().focusWidget() or self):
            self.table.setFocus()
        if self.step and (self.reading or self.awaited):
            self._write_note(self.step)
        elif self.step and not self.pauses:
            pause = self.preferences.now.bot_pause_milliseconds
            self._tutor.start(0 if self.step.hurry else pause)
        self._place_note()

    def make(self, move: Move) -> None:
        super().make(move)
        if not self.note.isHidden():
            self.table.notice.hide()

    def narrowed(self, view: View) -> View:
        """All moves or none: a board lays itself out by them, and must look as it will later."""
        return (
            structs.replace(view, moves=(), labels=()) if self.step and not self.awaited else view
        )

    def press(self, move: Move) -> None:
        if not self.step or move == self.awaited:
            super().press(move)
            return
        self.table.break_off()
        at = next(iter(self.subjects()), self.table.rect())
        self.table.bubble.show_at(self.refusal(move), at.center(), self.table.rect())

    def let_bot_move(self, seat: Seat) -> None:
        if not self.step:
            super().let_bot_move(seat)

    def carry_on(self) -> None:
        if self.reading and not self.pauses:
            self._read = True
            self.refresh()
        else:
            super().carry_on()

    def toggle_secrets(self) -> None:
        if self.reading:
            self.carry_on()
        else:
            super().toggle_secrets()

    def undo(self) -> None:
        """In the lesson: back to the start of this step, or from there to the one before."""
        if not self.step:
            super().undo()
            return
        if len(self.match.history) == self._starts[self.index] and not self._read:
            self.index = max(0, self.index - 1)
        self._read = False
        self.match.rewind(self._starts[self.index])
        self.record()

    def redo(self) -> None:
        if not self.step:
            super().redo()

    def hint(self) -> None:
        if not self.step:
            super().hint()
        else:
            self.say(self._task(self.step) or "Press Next to go on.")

    def reseat(self, seats: Sequence[Seat]) -> None:
        if [seat.controller for seat in seats] != [seat.controller for seat in self.match.seats]:
            self.finish()
        super().reseat(seats)

    def refusal(self, attempt: Move) -> Refusal:
        """A move that the rules forbid gets the rules' own reason, which teaches as well."""
        if self.reading:
            return Refusal("Nothing to move yet: read the note, then press Next.", _ABOUT_LESSONS)
        if not self.step:
            return super().refusal(attempt)
        if not self.awaited:
            return Refusal("Watch for a moment: the tutor is making some moves.", _ABOUT_LESSONS)
        if attempt != self.awaited and attempt in self.match.legal_moves():
            task = self._task(self.step)
            return Refusal(f"That is legal, but follow the lesson for now. {task}", _ABOUT_LESSONS)
        return super().refusal(attempt)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.step and event.key() == Qt.Key.Key_Backspace:
            self.undo()
        else:
            super().keyPressEvent(event)

    def _keep_step(self) -> None:
        """Follow the match, which Cancel can take back as well."""
        made, index = len(self.match.history), self.index
        if made == self._starts[index + 1] and not self.reading:
            self.index += 1
        while made < self._starts[self.index]:
            self.index -= 1
        self._read = self._read and index == self.index

    def _play_script(self) -> None:
        made, step = len(self.match.history), self.step
        assert step
        if step.hurry and made >= self._starts[self.index] + len(step.do):
            for move in self._moves[made : self._starts[self.index + 1] - 1]:
                self.match.play(move)
        self.make(self._moves[len(self.match.history)])

    def _task(self, step: Step) -> str:
        view = self.table.view
        if not (self.awaited and view):
            return ""
        return step.how or f"{view.labels[view.moves.index(self.awaited)]}."

    def _write_note(self, step: Step) -> None:
        task, reach = self._task(step), self.table.hand.reach
        self.note.write(step, self.index, len(self.lesson.steps), task)
        abouts = (sprite.about for sprite in sprites_for(reach, step.look))
        self.note.illustrate(
            next((about.picture for about in abouts if about and about.picture), None),
            [(face, word) for word in step.symbols if (face := self.board.symbol(word.lower()))],
        )
        if self.awaited:
            self.point_out(self.awaited)
            self.table.point_at([self._gesture().piece, self._gesture().place])
        announce(self.note, f"{step.title}. {step.say.replace('*', '')} {task or 'Press Enter.'}")

    def _point_among_choices(self) -> None:
        for use, button in self.table.choices.buttons:
            if use.move == self.awaited:
                button.setProperty("role", "pointed")
                button.style().polish(button)
                self.table.choices.adjustSize()

    def _gesture(self) -> Gesture:
        """How the awaited move is taught: where a click will do, as a click."""
        view, move = self.table.view, self.awaited
        gesture = self.board.gesture(view, move) if move and view else Gesture()
        alone = sum(use.gesture.piece == gesture.piece for use in self.table.hand.reach.all_uses)
        return Gesture(gesture.piece) if gesture.quick and alone == 1 else gesture

    def _lit(self) -> tuple[list[QRectF], list[QRectF], list[QRectF]]:
        """The areas of the awaited move's piece and of its place, and those that the step names."""
        reach, gesture = self.table.hand.reach, self._gesture()
        pieces, places = (
            [area_of([sprite]) for sprite in reach.uncovered(reach.named(name))]
            for name in (gesture.piece, gesture.place)
        )
        groups = (sprites_for(reach, pattern) for pattern in (self.step.point if self.step else ()))
        return pieces, places, [area_of(group) for group in groups if group]

    def _place_note(self) -> None:
        speaking = bool(self.reading or self.awaited) and not self.pauses
        self._spotlight.setVisible(speaking)
        if speaking:
            pieces, places, named = self._lit()
            self._spotlight.aim(self.table.room.rect, named, pieces, places)
            grown = min(1.3, max(1, self.table.pixels_per_unit / self.table.zoom))
            self.note.scale_text(round(self.preferences.now.text_percent * grown))
            route = self.table.viewportTransform().mapRect(self._spotlight.route).toRect()
            self.note.stand_by(self.subjects(), route, self.table.rect())
        else:
            self.note.put_away()
