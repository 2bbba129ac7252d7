"""What a seat may not know leaves no trace in its view, its events or what its bot is handed."""

import random
from itertools import chain
from typing import get_args

import pytest
from msgspec import Struct, structs

import tablewright
from tablewright.bots.levels import question
from tablewright.engine.chance import Chance
from tablewright.engine.events import Event
from tablewright.engine.game import Game
from tablewright.games import TITLES
from tests.playing import cases, sampled, support
from tests.scrambling import scrambled, secret_ids, words_in
from tests.test_scenarios import arranged, scenarios


def parts_of(annotation):
    """The structs that can change, such as a player, within a field of that type."""
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        return [] if annotation.__struct_config__.frozen else [annotation]
    return [part for inner in get_args(annotation) for part in parts_of(inner)]


def field_names(struct):
    for field in structs.fields(struct):
        if not (issubclass(struct, Game) and field.name in Game.__struct_fields__):
            within = [name for part in parts_of(field.type) for name in field_names(part)]
            yield from [f"{field.name}.{name}" for name in within] or [field.name]


def value_of(part, name):
    if isinstance(part, list):
        return [value_of(item, name) for item in part]
    field, _, rest = name.partition(".")
    value = part and getattr(part, field)
    return value_of(value, rest) if rest else value


def scenario_prompts(game):
    """The match before each move of every scenario, which between them use every card."""
    for _, scenario in scenarios(game):
        match = arranged(game, scenario.get("given", {}))
        for line in scenario.get("moves", ()):
            if isinstance(line, str):
                yield match, tablewright.Move.parse(line)
                match.play(line)


@pytest.mark.parametrize("game", TITLES)
def test_every_field_of_the_state_is_listed_as_public_or_hidden(game):
    listed = support(game).PUBLIC.split() + support(game).HIDDEN.split()
    assert sorted(listed) == sorted(field_names(TITLES[game].rules()))


@pytest.mark.parametrize("game", TITLES)
def test_scrambling_reaches_every_hidden_field_and_no_public_one(game):
    names, changed, chooser = list(field_names(TITLES[game].rules())), set(), random.Random(1)
    matches = (match for match, _ in scenario_prompts(game))
    dealt = [
        tablewright.new_match(game, n, 1, options) for n, options in support(game).CONFIGURATIONS
    ]
    for match in chain(dealt, matches):
        other = scrambled(match, None, chooser).game
        changed |= {name for name in names if value_of(other, name) != value_of(match.game, name)}
    assert changed == set(support(game).HIDDEN.split())


def assert_no_trace(match, move, viewer, chooser):
    other, acting = scrambled(match, viewer, chooser), match.to_move
    view = match.view(viewer)
    assert other.view(viewer) == view, "the view"
    if viewer == acting:
        assert question(other) == question(match), "the bot's position"
    else:
        guesses = [one.game.redealt(viewer, Chance(1)) for one in (other, match)]
        assert guesses[0] == guesses[1], "the re-dealt position"
    if viewer is None and match.view(None).secrecy == "public":
        assert other.view(acting, covered=True) == match.view(acting, covered=True), "the view"
    secret = secret_ids(match, viewer)
    # Nothing re-deals the agenda, so a bot would be handed whatever it held.
    assert secret & words_in(match.game.agenda) <= words_in(view), "the agenda"

    # A rival's move may name a secret, and the other match then has another move in its place.
    moves = other.legal_moves()
    match = match.copy()
    match.play(move)
    other.play(move if move in moves else chooser.choice(moves))
    seen = last_events(match, viewer)
    # Within one move of Argent, a card can join an open offer and go under its deck again.
    offered = {event.piece for event in seen if (event.kind, event.target) == ("refilled", "offer")}
    secret &= secret_ids(match, viewer) - offered
    assert [event for event in seen if secret & words_in(event)] == [], "an id in the events"
    views = [structs.replace(one.view(viewer), latest=()) for one in (other, match)]
    if other.history[-1].move.verb == move.verb and views[0] == views[1]:
        assert last_events(other, viewer) == seen, "the events"


def last_events(match, viewer):
    return [seen for event in match.history[-1].events if (seen := event.seen_by(viewer))]


def assert_game_keeps_secrets(match):
    viewers = [None, *range(match.game.players)]
    for viewer in viewers:
        assert not secret_ids(match, viewer) & words_in(list(match.events(viewer))), "the deal"
    for chooser in sampled(match, 25):
        move = chooser.choice(match.legal_moves())
        for viewer in dict.fromkeys([match.to_move, chooser.choice(viewers), None]):
            assert_no_trace(match, move, viewer, chooser)


@pytest.mark.parametrize("case", cases())
def test_a_random_game_keeps_its_secrets(case):
    assert_game_keeps_secrets(tablewright.new_match(*case))


@pytest.mark.parametrize("game", TITLES)
def test_every_scenario_keeps_its_secrets(game):
    chooser = random.Random(1)
    for match, move in scenario_prompts(game):
        for viewer in (match.to_move, (match.to_move + 1) % match.game.players):
            assert_no_trace(match, move, viewer, chooser)


@pytest.mark.parametrize(("shown", "trace"), [(True, "the view"), (False, "the bot's position")])
def test_a_secret_that_the_redeal_forgets_is_found(monkeypatch, shown, trace):
    rules = TITLES["ra"].rules()
    table = rules.table
    monkeypatch.setattr(rules, "redeal", lambda game, seat, chance: None)
    if shown:
        monkeypatch.setattr(rules, "table", lambda game, seat: (table(game, seat), game.bag[-1]))
    with pytest.raises(AssertionError, match=trace):
        assert_game_keeps_secrets(tablewright.new_match("ra", seed=1))


@pytest.mark.parametrize("game", ["res-arcana", "mystic-vale", "argent"])
def test_a_secret_left_in_an_event_is_found(monkeypatch, game):
    monkeypatch.setattr(Event, "seen_by", lambda event, viewer: event)
    with pytest.raises(AssertionError, match="the events"):
        test_every_scenario_keeps_its_secrets(game)
