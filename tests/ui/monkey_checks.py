"""What must hold of the window after any input at all."""

import traceback
from collections import Counter

from PySide6.QtWidgets import QLabel

import tablewright
from tablewright.host.host import Host
from tablewright.ui.app.crash import log_path
from tablewright.ui.review.hint_card import HintCard

AUTOSAVE_EVERY = 25


class Inspector:
    """`seen` counts what there was to check, so that a run which reached nothing shows."""

    def __init__(self, window, trail):
        self.window, self.trail = window, trail
        self.faults, self.seen = [], Counter()
        self._moves = 0
        # The host and the seat that last asked for secrets, kept apart from the app's own record.
        self._asked = None
        toggle = Host.toggle_secrets

        def toggle_secrets(host):
            self._asked = host, host.privacy.at_mouse
            toggle(host)

        Host.toggle_secrets = toggle_secrets

    def fault(self, what, detail=""):
        if what not in self.faults:
            self.faults.append(what)
            print(f"FAULT at event {len(self.trail)}: {what}\n{detail}", flush=True)
            print(f"After: {'; '.join(self.trail[-8:])}", flush=True)

    def raised(self, error):
        place = "".join(
            f" in {frame.name}" for frame in traceback.extract_tb(error.__traceback__)[-1:]
        )
        self.fault(f"{type(error).__name__}{place}", "".join(traceback.format_exception(error)))

    def read_error_log(self):
        if log_path().exists() and (text := log_path().read_text(encoding="utf-8")):
            self.fault("the error log has entries", text)

    def look(self):
        if screen := self.window.game:
            self._look_at_play(screen, screen.host, screen.host.match)
        elif replay := self.window.table_screen:
            self.seen["replays"] += 1
            if not replay.host.finished and replay.table.view.seat is not None:
                self.fault("the replay of an unfinished game shows a seat's secrets")

    def _look_at_play(self, screen, host, match):
        self.seen["new positions"] += len(match.history) != self._moves
        self._moves, view = len(match.history), screen.table.view
        if failures := [note for note in match.notes if "random move was chosen" in note.text]:
            self.fault("a bot failed", failures[0].text)
        stager = screen.staging.stager
        if (stager.behind or stager.preparing) and not stager._timer.isActive():
            self.fault("stuck: the staging shows an old position, and has stopped")
        now = host.asked.to_move, (host.pause and host.pause.stage) or match.game.stage()
        if not stager.behind and (view.to_move, view.stage) != now:
            self.fault("the table shows an old position")
        if host.save_path and len(self.trail) % AUTOSAVE_EVERY == 0:
            self.seen["autosaves"] += 1
            if tablewright.load_match(host.save_path).game != match.game:
                self.fault("the autosave differs from the table")
        if match.to_move is None:
            self.seen["endings"] += 1
            return
        humans = {index for index, seat in enumerate(match.seats) if seat.controller == "human"}
        if not (host.scripted or host.pauses):
            offered = view.moves or screen.prompt.actions_shown or screen.curtain.isVisible()
            if match.to_move not in humans and not host.bots.busy:
                self.fault("stuck: a bot must move, and none is thinking")
            elif match.to_move in humans and not (offered or stager.behind or stager.preparing):
                self.fault("stuck: a human must move, and nothing is offered")
        if match.title.keeps_secrets:
            self._look_for_secrets(screen, match, self._entitled(host, humans))

    def _entitled(self, host, humans):
        """The seats whose secrets may be on the screen."""
        if self._asked != (host, host.privacy.at_mouse):
            self._asked = None
        if len(humans) < 2 or self.window.preferences.now.secrets == "open":
            return humans
        self.seen["shared screens"] += 1
        return {self._asked[1]} & humans if self._asked else set()

    def _look_for_secrets(self, screen, match, entitled):
        readers = [None, *entitled]
        if screen._seen.reader not in readers:
            # The mover's own table stands until the next has been painted, but for no beat.
            screen.staging.stager.catch_up()
        if screen.staging.stager.behind:
            # A past table cannot be compared with the match, so ask whose it is.
            unasked = screen._seen.reader not in readers
        else:
            asked = screen.host.asked
            unasked = all(screen.table.view.table != asked.view(seat).table for seat in readers)
        if unasked:
            self.fault("the table shows a secret unasked")
        labels = [label.text() for label in screen.findChildren(QLabel) if label.isVisible()]
        shown = "\n".join([*labels, screen.side.log.toPlainText()])
        secrets = {
            match.say(line.text)
            for seat in set(range(len(match.seats))) - entitled
            for entry in match.history[-8:]
            for line in match.narrate(entry.events, seat)
            if line.private
        }
        for text in filter(shown.__contains__, secrets):
            # Another player of the same name may have done the same in the open.
            if not any(text in line for seat in readers for line in match.log(seat)):
                self.fault("the log or a label shows a secret unasked", text)
        if not entitled and (hint := screen.findChild(HintCard)) and hint.isVisible():
            self.fault("a hint is on show with secrets down", hint.move_line.text())
