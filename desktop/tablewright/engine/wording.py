"""Small pieces of English that every game needs."""

from collections.abc import Iterable


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`; `nothing` for none."""
    *most, last = list(words) or ["nothing"]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, one: str, many: str = "") -> str:
    """`1 tile`, `2 tiles`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else str(number).replace("-", "−")
