"""A guided first game: the real table, with a tutor who plays the opponents from a script."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import Seat
from tablewright.engine.views import View
from tablewright.host.host import Host
from tablewright.host.updates import Update
from tablewright.ui.app.settings import Preferences
from tablewright.ui.lessons.note import LessonNote
from tablewright.ui.lessons.script import Lesson, LessonStep
from tablewright.ui.lessons.spotlight import Spotlight, area_of, sprites_for
from tablewright.ui.screens.base import without_moves
from tablewright.ui.screens.play import PlayScreen
from tablewright.ui.table.board import Gesture
from tablewright.ui.table.popups import announce
from tablewright.ui.widgets.event_errors import reports_errors

_ABOUT_LESSONS = "guided-first-games"


@reports_errors
class LessonScreen(PlayScreen):
    def __init__(self, lesson: Lesson, host: Host, preferences: Preferences) -> None:
        """`host` has the lesson's deal."""
        super().__init__(host, preferences)
        self.lesson = lesson
        host.scripted = True
        self.index = 0
        self._moves, self._starts = self.lesson.moves, self.lesson.starts
        # Whether Next has been pressed on this step.
        self._read = False
        self.note, self._spotlight = LessonNote(self.theme, self.table), Spotlight()
        self.table.table.addItem(self._spotlight)
        self.table.zoom = 1
        self._tutor = QTimer(self, singleShot=True)
        self._tutor.timeout.connect(lambda: self.staging.then(self._play_script))
        self.note.went_on.connect(self.carry_on)
        self.note.went_back.connect(self.undo)
        self.note.skipped.connect(self.finish)
        self.note.rule_wanted.connect(self.rule_wanted)
        self.table.dragger.offered.connect(self._point_among_choices)
        self._settling = QTimer(self, singleShot=True, interval=0)
        self._settling.timeout.connect(self._place_note)
        self.table.shifted.connect(self._settling.start)

    @property
    def step(self) -> LessonStep | None:
        """None once the lesson is over, and this is a game like any other."""
        return self.lesson.steps[self.index] if self.index < len(self.lesson.steps) else None

    @property
    def awaited(self) -> Move | None:
        """The move that the learner is to make now."""
        made, step = self.host.position.moves, self.step
        if step and made - self._starts[self.index] < len(step.do) and self.host.humans_turn:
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
            if action.move and action.move == self._taught:
                corner = self.table.mapFromGlobal(button.mapToGlobal(QPoint()))
                areas.insert(0, QRect(corner, button.size()))
        return areas

    def finish(self) -> None:
        self.index = len(self.lesson.steps)
        self.table.opened = ""
        self.host.publish()

    def leave(self) -> None:
        super().leave()
        self._tutor.stop()
        self._settling.stop()

    def interludes(self, before: View, after: View) -> list[str]:
        """A lesson opens the score sheets that it wants to talk about."""
        return [] if self.step else super().interludes(before, after)

    def show_past(self, view: View, animate: bool) -> None:
        self._tutor.stop()
        super().show_past(view, animate)
        self._place_note()

    def show_update(self, update: Update) -> None:
        self._tutor.stop()
        if self.step:
            self._keep_step()
            self.table.opened = self.step.open if self.step and not self._read else ""
        self.host.scripted = self.step is not None
        super().show_update(update)
        # The note is placed by the buttons too.
        self.staging.stager.finish_revealing()
        if self.note.isAncestorOf(self.window().focusWidget() or self):
            self.table.setFocus()
        if self.step and (self.reading or self.awaited):
            self._write_note(self.step)
        elif self.step and not self.host.pauses:
            pause = self.preferences.now.bot_pause_milliseconds
            self._tutor.start(0 if self.step.hurry else pause)
        self._place_note()
        if update.cause == "move" and not self.note.isHidden():
            self.table.notice.hide()

    def narrowed(self, view: View) -> View:
        """All moves or none: a board lays itself out by them, and must look as it will later."""
        return without_moves(view) if self.step and not self.awaited else view

    def press(self, move: Move) -> None:
        if not self.step or move == self.awaited:
            super().press(move)
            return
        self.table.break_off()
        at = next(iter(self.subjects()), self.table.rect())
        self.table.bubble.show_at(self.refusal(move), at.center(), self.table.rect())

    def carry_on(self) -> None:
        if self.reading and not self.host.pauses:
            self._read = True
            self.host.publish()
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
        if self.host.position.moves == self._starts[self.index] and not self._read:
            self.index = max(0, self.index - 1)
        self._read = False
        self.host.follow(self._moves, self._starts[self.index])

    def withdraw(self, pick: Move) -> None:
        if self.step:
            self.undo()
        else:
            super().withdraw(pick)

    def redo(self) -> None:
        if not self.step:
            super().redo()

    def hint(self) -> None:
        if not self.step:
            super().hint()
        else:
            self.say(self._task(self.step) or "Press Next to go on.")

    def reseat(self, seats: Sequence[Seat]) -> None:
        old = self.host.position.seats
        if [seat.controller for seat in seats] != [seat.controller for seat in old]:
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
        if attempt != self.awaited and not self.host.refusal(self.host.position.to_move, attempt):
            task = self._task(self.step)
            return Refusal(f"That is legal, but follow the lesson for now. {task}", _ABOUT_LESSONS)
        return super().refusal(attempt)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.step and event.key() == Qt.Key.Key_Backspace:
            self.undo()
        else:
            super().keyPressEvent(event)

    @property
    def _taught(self) -> Move | None:
        """The awaited move, or the step's next if one gesture on its piece makes both."""
        step, view, move = self.step, self.table.view, self.awaited
        if step and view and move:
            made = self.host.position.moves
            for following in self._moves[made + 1 : self._starts[self.index] + len(step.do)][:1]:
                if self.board.shortcuts(view).get(following) == move:
                    return following
        return move

    def _keep_step(self) -> None:
        """Follow the match, which Cancel can take back as well."""
        made, index = self.host.position.moves, self.index
        if made == self._starts[index + 1] and not self.reading:
            self.index += 1
        while made < self._starts[self.index]:
            self.index -= 1
        self._read = self._read and index == self.index

    def _play_script(self) -> None:
        made, step = self.host.position.moves, self.step
        assert step
        if step.hurry and made >= self._starts[self.index] + len(step.do):
            self.host.follow(self._moves, self._starts[self.index + 1])
        else:
            self.host.play(self.host.position.to_move, self._moves[made])

    def _task(self, step: LessonStep) -> str:
        view = self.table.view
        if not (self.awaited and view):
            return ""
        return step.how or f"{view.labels[view.moves.index(self.awaited)]}."

    def _write_note(self, step: LessonStep) -> None:
        task, hits = self._task(step), self.table.dragger.hits
        self.note.write(step, self.index, len(self.lesson.steps), task)
        abouts = (sprite.about for sprite in sprites_for(hits, step.look))
        self.note.illustrate(
            next((about.picture for about in abouts if about and about.picture), None),
            [(face, word) for word in step.symbols if (face := self.board.symbol(word.lower()))],
        )
        if move := self._taught:
            self.point_out(move)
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
        view, move = self.table.view, self._taught
        gesture = self.board.gesture(view, move) if move and view else Gesture()
        alone = sum(use.gesture.piece == gesture.piece for use in self.table.dragger.hits.all_uses)
        return Gesture(gesture.piece) if gesture.quick and alone == 1 else gesture

    def _lit(self) -> tuple[list[QRectF], list[QRectF], list[QRectF]]:
        """The areas of the awaited move's piece and of its place, and those that the step names."""
        hits, gesture = self.table.dragger.hits, self._gesture()
        pieces, places = (
            [area_of([sprite]) for sprite in hits.uncovered(hits.named(name))]
            for name in (gesture.piece, gesture.place)
        )
        groups = (sprites_for(hits, pattern) for pattern in (self.step.point if self.step else ()))
        return pieces, places, [area_of(group) for group in groups if group]

    def _place_note(self) -> None:
        waiting = self.host.pauses or self.staging.stager.behind
        speaking = not waiting and bool(self.reading or self.awaited)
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
