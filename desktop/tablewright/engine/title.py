"""What is known of a game before it is loaded: its name, player counts and options."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

from tablewright.engine.errors import SetupError, suggestion
from tablewright.engine.wording import counted

if TYPE_CHECKING:
    from tablewright.engine.components import Components
    from tablewright.engine.game import Game
    from tablewright.engine.reasons import Reasons
    from tablewright.engine.strategy import Strategy


class Option(Struct, frozen=True):
    """`choices` maps each value to its label, the default first.

    With `lists`, the value may also be a comma-separated list of `seats`, or of ids from that
    section of the components. `advised` is what the launcher preselects for a player count.
    """

    key: str
    label: str
    choices: dict[str, str]
    help: str = ""
    lists: str = ""
    house_rule: bool = False
    advised: Callable[[int], str] | None = None

    @property
    def default(self) -> str:
        return next(iter(self.choices))

    def read(self, given: object, players: int, components: Components) -> str:
        """The value in its one spelling, or SetupError."""
        if isinstance(given, bool):
            given = "on" if given else "off"
        elif isinstance(given, list | tuple):
            given = ",".join(map(str, given)) or self.default
        value = str(given).strip().lower()
        if value in self.choices:
            return value
        known = list(self.choices)
        if self.lists:
            section = range(players) if self.lists == "seats" else getattr(components, self.lists)
            ids = [str(member) for member in section]
            named = [part.strip() for part in value.split(",")]
            if all(name in ids for name in named):
                return ",".join(member for member in ids if member in named)
            value = next(name for name in named if name not in ids)
            known = [choice for choice in known if choice != value] + ids
        raise SetupError(f"option {self.key} cannot be '{value}'; {suggestion(value, known)}")


class Title(Struct, frozen=True, kw_only=True):
    """A game on the shelf. `rules` and `strategy` import on demand, to keep the launch fast."""

    id: str
    name: str
    tagline: str
    players: range
    score_name: str
    rules: Callable[[], type[Game]]
    strategy: Callable[[], Strategy[Any]]
    # Words the review and the hints. Without it they give chances alone.
    reasons: Callable[[], Reasons[Any]] | None = None
    options: tuple[Option, ...] = ()
    notice: str = ""
    # Whether a seat can know something that the others may not.
    keeps_secrets: bool = False

    def components_type(self) -> type[Components]:
        found: type[Components] = next(
            field.type for field in structs.fields(self.rules()) if field.name == "components"
        )
        return found

    def worded_score(self, score: int) -> str:
        """`2 votes`, `1 vote`."""
        return counted(score, self.score_name.removesuffix("s"), self.score_name)

    def check_players(self, players: int) -> None:
        if players not in self.players:
            least, most = self.players[0], self.players[-1]
            raise SetupError(f"{self.name} is for {least} to {most} players, not {players}")

    def read_options(
        self, given: Mapping[str, object], players: int, components: Components
    ) -> dict[str, str]:
        """Every option's value, with defaults filled in."""
        known = {option.key: option for option in self.options}
        values = {option.key: option.default for option in self.options}
        for written, value in given.items():
            key = written.strip().lower().replace("_", "-")
            if key not in known:
                advice = suggestion(key, known) if known else "it has no options"
                raise SetupError(f"{self.name} has no option '{written}'; {advice}")
            values[key] = known[key].read(value, players, components)
        return values
