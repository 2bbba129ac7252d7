"""A position of Argent as the network reads it: the races for the Voters, and each seat's means."""

from collections.abc import Mapping

from tablewright.engine.strategy import packed
from tablewright.games.argent.bot.card_values import Potential
from tablewright.games.argent.bot.voter_odds import DRIFT, Race, rounds_after, time_left
from tablewright.games.argent.effects import traits
from tablewright.games.argent.effects.mage_ownership import permanent
from tablewright.games.argent.rules.scoring import DEPARTMENTS
from tablewright.games.argent.state import ArgentState

_FEATURES = (
    "votes", "ip", "badges", "marks", "knowledge", "hand", "treasures", "spells", "mages", "first",
    "office", "gold", "mana", "int", "wis", "placed",
)  # fmt: skip
_OTHER_CATEGORIES = tuple(category for category in DRIFT if category not in DEPARTMENTS)
# A race counts under each of these chances that the seat's own exceeds.
_GRADES = (0.1, 0.3, 0.7, 0.9)
_POWERS = (
    traits.Strike, traits.Siphon, traits.FollowsSpells, traits.Discount, traits.Immune,
    traits.Shove, traits.Swift, traits.MayShadow, traits.SpellProof, traits.BuysMerit,
)  # fmt: skip


def inputs_of(
    game: ArgentState,
    race: Race,
    seat: int,
    potential: Potential,
    features: Mapping[str, float],
    estimate: float,
) -> bytes:
    player, box, tallies = game.seats[seat], game.components, race.tallies
    rounds = rounds_after(game) + (game.phase not in ("resolution", "election"))
    rivals = tallies[:seat] + tallies[seat + 1 :]
    leads = {name: tallies[seat][name] - max([own[name] for own in rivals]) for name in DRIFT}
    stakes = {name: sum(race.stakes[name]) for name in DRIFT}
    votes = {name: race.votes(name, seat) for name in DRIFT}
    odds = [(stake, votes[name] / stake) for name, stake in stakes.items() if stake]
    mages = permanent(game, seat)
    powers = [p for m in mages for p in game.campus.powers[game.mages[m].colour].values()]
    ready = [book for book in player.books.items() if book[0] not in player.exhausted_books]
    unlearned = sum([len(box.books[book].levels) - known for book, known in player.books.items()])
    kinds = list(map(type, powers))
    lasting = [id for id in player.cards + player.exhausted_treasures if id in potential.treasures]
    families = potential.by_family[(*map(potential.best_level, player.books.items()), *lasting)]
    goods, step = player.goods, box.setup.ip_per_badge
    return packed(
        estimate, *[features.get(name, 0.0) for name in _FEATURES],
        *[tallies[seat][name] for name in _OTHER_CATEGORIES],
        *[votes[name] for name in _OTHER_CATEGORIES],
        *[max(-2.5, min(2.5, leads[name] / DRIFT[name])) for name in _OTHER_CATEGORIES],
        sum([votes[name] for name in DEPARTMENTS]),
        sum([stakes[name] for name in DEPARTMENTS if not tallies[seat][name]]),
        *[sum([stake for stake, own in odds if own > grade]) for grade in _GRADES],
        sum([stake * own * (1 - own) for stake, own in odds]),
        sum([stakes[name] for name, lead in leads.items() if lead > 0]),
        sum([stakes[name] for name, lead in leads.items() if lead == 0]),
        sum([stakes[name] * max(-2, min(2, lead / DRIFT[name])) for name, lead in leads.items()]),
        seat == race.ahead, len(mages), sum(map(potential.trait, powers)) * rounds,
        len(player.office), player.badges, player.badges + player.spent_badges,
        goods["ip"] % step, min(goods["int"], 3), min(goods["wis"], 3),
        min(goods["wis"], unlearned), len(player.books), len(player.cards), len(player.masks),
        sum([potential.book(*book) for book in ready]), min(goods["mana"], 6) * len(ready),
        (seat - game.first) % game.players / game.players, game.to_move == seat,
        time_left(game), rounds < 1, rounds < 2, rounds < 3, game.phase == "errands",
        len(game.board) / game.players, len(game.bell_tower), len(game.guessed_voters),
        game.players, game.players > 2, *[kinds.count(kind) * rounds for kind in _POWERS],
        *[worth * rounds for worth in families],
    )  # fmt: skip
