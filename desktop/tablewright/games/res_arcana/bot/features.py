"""The figures from which the bots learn to foretell a seat's final score."""

from tablewright.games.res_arcana.bot.economy import Outlook
from tablewright.games.res_arcana.essences import GOLD, Mix, plus

_MOST_USES = 12


def features_of(outlook: Outlook) -> dict[str, float]:
    game, player, ledger = outlook.game, outlook.player, outlook.ledger
    pool, coming, point = outlook.pool, outlook.coming, outlook.point
    cards = game.components.cards
    outlook.aim(pool)
    engine = sum(
        outlook.worth(card) - point * cards[card].points
        for card in player.board
        if card != player.item and not cards[card].has_formula
    )
    means = plus(pool, outlook.ready)
    gold = means[GOLD] + len(player.hand)
    price = max(1, game.components.setup.monument_cost.gold)
    features: dict[str, float] = {
        "points": game.points(outlook.seat),
        "token": game.first_player == outlook.seat,
        "essences": sum(pool[:GOLD]),
        "gold": pool[GOLD],
        "ready": ledger.plain(outlook.ready) + outlook.wild,
        "coming": ledger.plain(coming) + outlook.wild_coming,
        "engine": engine / 5,
        "hand": len(player.hand),
        "prospects": sum(max(0, gain) for gain in outlook.prospects.values()) / 5,
        "goal": max(0, outlook.goal.merit) / 5,
        "goal-near": outlook.goal.near,
        "goal-paid": sum(map(min, outlook.goal.cost, pool)),
        "monuments-in-reach": gold // price if game.monuments else 0,
        "guarded": any(ledger.profiles[card].guards for card in player.board),
        "places": sum(outlook.worth(s.card.id) - point * s.card.points for s in outlook.scorers)
        / 5,
        "points-in-reach": _buyable(outlook, means, outlook.wild + 2 * len(player.hand)),
        "points-next-round": _buyable(outlook, plus(means, coming), outlook.wild_coming, True),
    }
    if player.passed:
        features["passed"] = 1
        for name in ("essences", "gold", "ready", "hand", "points-in-reach", "monuments-in-reach"):
            features[f"passed-{name}"] = features.pop(name)
    for card in player.board:
        features[f"has-{card}"] = 1
    return features


def _buyable(outlook: Outlook, means: Mix, wild: int, straightened: bool = False) -> int:
    """The points that the seat's Places of Power could make of these essences, each taken alone."""
    total = 0
    for scorer in outlook.scorers:
        if scorer.card.id in outlook.player.turned and not straightened:
            continue
        for recipe in scorer.scoring:
            traits = [getattr(term, "trait", "") for term in recipe.others]
            if not all(outlook.in_play[trait == "creature"] for trait in traits if trait):
                continue
            for uses in range(1, 2 if recipe.turns else _MOST_USES):
                short = [
                    max(0, uses * n - held) for n, held in zip(recipe.cost, means, strict=True)
                ]
                if sum(short) + short[GOLD] > wild:
                    break
                total += recipe.points
    return total
