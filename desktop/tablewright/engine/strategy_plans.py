"""The figures by which a game tells the bots how to search and how to train."""

from msgspec import Struct


class Parameter(Struct, frozen=True):
    """A constant for self-play to tune. `step` is a change that visibly alters play."""

    start: float
    step: float


class Search(Struct, frozen=True, kw_only=True):
    """How `hard` or `expert` thinks about one decision.

    effort      decisions to simulate in all, which sets the time taken; 0 plays `normal`'s move
    lookahead   where there are `previews`, the effort that `expert` shares out among lines instead
    retried     whether the best of those are then compared in playouts
    candidates  how many of `normal`'s best moves to try; the worse half is dropped in stages
    crossed     whether `expert` tries every candidate in every one of the `styles`
    window      only moves that `normal` rates within this of its best are tried
    deals       the most re-deals to use, even if effort is left; 1 suits a choice with no luck
    horizon     decisions after which a playout may stop: see `Strategy.at_horizon`
    shown       another horizon for the playouts by which hints and reviews explain a move
    further     whether it goes on from there to the next such place
    trust       the share of the gap in `normal`'s ratings that a rival move must make up
    caution     the standard errors by which a rival must beat `normal`'s move besides
    deference   more of that gap to make up, for each unit of the evidence's squared error
    variety     the most that chance adds to a rating, so that openings differ
    linear      the share of `expert`'s judgement that goes by the first of the `inputs` alone
    """

    effort: int = 1500
    lookahead: int = 400
    retried: bool = False
    candidates: int = 4
    crossed: bool = False
    window: float = 1e6
    deals: int = 400
    horizon: int = 20
    shown: int = 0
    further: bool = False
    trust: float = 0.0
    caution: float = 0.7
    deference: float = 0.3
    variety: float = 0.0
    linear: float = 0.2


class Training(Struct, frozen=True, kw_only=True):
    """What `tablewright train` does. Each round tunes the parameters, then fits the weights.

    tables          (players, options) to play at, in rotation
    tuning_games    games a round between `normal` bots whose parameters are nudged apart
    drift           how many steps pure noise would move a parameter in a round; less refines
    learning_games  games a round of `normal` against itself, to fit `value` to
    every           one position in this many is kept
    explore         the chance of a random one of `normal`'s rated moves in a learning game
    foresight       TD(lambda) for each kept position: 1 fits to results only, less is steadier
    shrink          how many positions' worth of belief holds each weight at its guess
    """

    tables: tuple[tuple[int, dict[str, str]], ...] = ((2, {}), (2, {}), (3, {}))
    rounds: int = 1
    tuning_games: int = 1000
    drift: float = 1.2
    learning_games: int = 1000
    every: int = 6
    explore: float = 0.03
    foresight: float = 0.8
    shrink: float = 30.0


class Course(Struct, frozen=True, kw_only=True):
    """How the network is trained: generations of self-play, each followed by a fit.

    tables       (players, options) to play at, in rotation
    games        how many `normal` plays
    own_games    how many the network then plays itself: by the best of a few `styles`, unless
    guided       it chooses every move that has `previews`, and takes their luck off what it learns
    generations  among how many all those games are shared
    crowded      how many more generations follow, at tables of three or more. They teach those
                 tables alone, and two players keep the weights reached by then
    remembered   how many of the latest generations a fit draws on
    replays      how often, on average, a position is learned from
    refreshes    how often in a fit the targets are made anew. Each time, what is learned late in
                 a game reaches only a few positions further back
    every        one position in this many is kept, besides those at a search's horizon. Of a
                 `guided` network's own games all are kept
    explore      the chance of another of the best few moves
    explored     how many those are
    foresight    TD(lambda) for each kept position
    layers       the sizes of the two hidden layers
    spread       a usual distance of a final outcome from the table's mean
    decay        how strongly the weights are pulled towards nothing
    redealt      whether positions are kept as some seat knows them, and not as they are
    """

    tables: tuple[tuple[int, dict[str, str]], ...] = ((2, {}), (2, {}), (3, {}), (2, {}), (4, {}))
    games: int = 400
    own_games: int = 0
    guided: bool = False
    generations: int = 20
    crowded: int = 0
    remembered: int = 20
    replays: float = 8.0
    refreshes: int = 1
    every: int = 8
    explore: float = 0.05
    explored: int = 4
    foresight: float = 0.7
    layers: tuple[int, int] = (64, 32)
    spread: float = 10.0
    decay: float = 0.1
    redealt: bool = False
