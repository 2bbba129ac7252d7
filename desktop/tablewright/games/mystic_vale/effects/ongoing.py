"""Effects that only ever hold all the time. Growth, which can also be gained, is in `gains`."""

from tablewright.engine.icon_text import icon
from tablewright.games.mystic_vale.effects.base import Effect, Ongoing, Positive


class CapDecay(Effect, frozen=True):
    """The card counts at most this much decay."""

    timings = ("ongoing",)
    most: int = 0

    def words(self) -> str:
        return f"this card counts {f'at most {self.most}' if self.most else 'no'} decay"

    def label(self) -> str:
        return self.words()

    def brief(self) -> str:
        return f"{f'at most {self.most}' if self.most else 'no'} {icon('decay')} on this card"

    def alter(self, figures: Ongoing) -> None:
        figures.decay = min(figures.decay, self.most)

    def check_bearer(self, what: str, on_card: bool) -> None:
        if not on_card:
            raise ValueError(f"{what} is not on a card, so it has no decay cap")


class TokenValue(Effect, frozen=True):
    """The mana token gives this much mana. For vales and totems."""

    timings = ("ongoing",)
    mana: Positive

    def words(self) -> str:
        return f"your mana token gives {self.mana} mana"

    def label(self) -> str:
        return self.words()

    def brief(self) -> str:
        return f"token gives {icon('mana', self.mana)}"

    def alter(self, figures: Ongoing) -> None:
        figures.token_value = max(figures.token_value, self.mana)

    def check_bearer(self, what: str, on_card: bool) -> None:
        if on_card:
            raise ValueError("'token-value' works only on a vale or a totem")
