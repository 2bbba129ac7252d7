"""What happened, as facts: for the log, the staging and the review alike."""

from msgspec import Struct, structs

from tablewright.engine.seats import knows

# Each good's name, as its icon is named, and how many: (("gold", 2), ("mana", 1)).
Goods = tuple[tuple[str, int], ...]
# As `hidden`: the others do not even learn that it happened.
WHOLLY = ("kind",)


class Event(Struct, frozen=True, gc=False, omit_defaults=True):
    """`seat` did, or underwent, `kind` with `piece`, from `source` to `target`.

    Pieces and places are named as moves name them, or by a zone's word: `hand`, `deck`, `supply`.
    A zone that every player has is `seat`'s own. `cause` is the card or slot that brought this
    about, `other` a second seat that is concerned, and `detail` one word that qualifies the kind.

    Only seat `to` may know the fields that `hidden` names. `reveals` marks that something came to
    light, which ends free undo.
    """

    kind: str = ""
    seat: int | None = None
    piece: str = ""
    source: str = ""
    target: str = ""
    amount: int = 0
    cause: str = ""
    pieces: tuple[str, ...] = ()
    goods: Goods = ()
    other: int | None = None
    detail: str = ""
    numbers: tuple[int, ...] = ()
    reveals: bool = False
    hidden: tuple[str, ...] = ()
    to: int | None = None
    # A note, or an event from a save of format 1, is a finished sentence. `to` reads `secret`.
    text: str = ""
    cue: str = ""
    secret: str = ""

    def seen_by(self, viewer: int | None) -> "Event | None":
        """What the viewer may know of this. `to` is left only on an event that holds a secret."""
        if self.to is None or knows(viewer, self.to):
            return self
        if self.hidden == WHOLLY or not (self.kind or self.text):
            return None
        blanks = {name: getattr(_BLANK, name) for name in self.hidden}
        return structs.replace(self, to=None, secret="", **blanks)


_BLANK = Event()
