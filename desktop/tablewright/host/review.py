"""Hosts a replay of a game while the bots' process looks for its mistakes."""

from msgspec import structs

from tablewright.bots.review.course import GRAPH_POINTS, Course, chances_at, graph_of, score_sources
from tablewright.bots.review.findings import Mistake, Progress
from tablewright.bots.worker import BotWorker
from tablewright.engine.errors import TablewrightError
from tablewright.engine.match import Match
from tablewright.host.replay import Replay


class Review(Replay):
    """The graph is there at once. Call `search`, then `poll` from a timer while `searching`."""

    def __init__(self, whole: Match) -> None:
        """Raises TablewrightError if the game cannot be reviewed."""
        self._course = Course.of(whole)
        self.graph = graph_of(whole.title, self._course, GRAPH_POINTS)
        self.sources = score_sources(whole.title, self._course)
        super().__init__(whole)
        self.result = whole.result
        self.progress = Progress(0.0)
        # Why the search ended early, if it failed.
        self.failure = ""
        # Not the host's own, which every update stops.
        self._worker = BotWorker()

    @property
    def searching(self) -> bool:
        return self._worker.thinking

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return self.progress.mistakes

    def search(self) -> None:
        self.progress, self.failure = Progress(0.0), ""
        self._worker.ask_review(self.match.title, self._course)

    def poll(self) -> None:
        try:
            self.progress = self._worker.poll_review() or self.progress
        except TablewrightError as error:
            self.failure = str(error)
        if not self.searching:
            self._worker.close()

    def stop_search(self) -> None:
        """What has been found so far stays."""
        self._worker.close()

    def chances(self) -> tuple[float, ...]:
        """Each seat's chance of winning in the position on show."""
        return chances_at(self.match.title, self.match.game, self.finished)

    def branch(self) -> Match:
        """Whoever tries again takes the seat to move."""
        branch = super().branch()
        if (seat := branch.to_move) is not None:
            branch.seats[seat] = structs.replace(branch.seats[seat], controller="human")
        return branch

    def close(self) -> None:
        self.stop_search()
        super().close()
