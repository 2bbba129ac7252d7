"""Lists the public interface, a fact to a line, so that a later release can be held to it.

    uv run python -m tests.interface > tests/data/interface-1.0.0.txt

Run it once, on the commit that is released. It imports only what every release has.
"""

import inspect
from importlib import import_module
from typing import get_args

import click
from msgspec import Struct, structs

import tablewright
from tablewright.cli.commands import _tablewright
from tablewright.engine.components import Term
from tablewright.engine.strategy import Strategy

GAMES = ("ra", "res-arcana", "mystic-vale", "argent")
MODULES = ("tablewright", "tablewright.bots", "tablewright.engine.saves", "tablewright.ui.rulebook")
MATCH_METHODS = ("legal_moves", "play", "view", "log", "undo", "rewind", "copy", "save")


def arguments(name, function):
    yield name
    for place, argument in enumerate(inspect.signature(function).parameters.values()):
        yield f"{name} takes {argument.name} as argument {place}"
        if argument.default is not argument.empty:
            yield f"{name} needs no {argument.name}"


def python_names():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            value, name = getattr(module, name), f"{module.__name__}.{name}"
            is_struct = isinstance(value, type) and issubclass(value, Struct)
            yield from arguments(name, value) if is_struct or inspect.isfunction(value) else [name]
    for name in MATCH_METHODS:
        yield from arguments(f"Match.{name}", getattr(tablewright.Match, name))
    for name, member in inspect.getmembers(Strategy):
        if not name.startswith("_"):
            name = f"Strategy.{name}"
            yield from arguments(name, member) if callable(member) else [name]


def commands():
    context = click.Context(_tablewright)
    yield from (f"tablewright {flag}" for option in _tablewright.params for flag in option.opts)
    for name in _tablewright.list_commands(context):
        for parameter in _tablewright.get_command(context, name).params:
            flags = parameter.opts if isinstance(parameter, click.Option) else ["ARGUMENT"]
            yield from (f"tablewright {name} {flag}" for flag in flags)


def nested_fields(name, annotation):
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        for field in structs.fields(annotation):
            yield f"{name}.{field.name}"
            yield from nested_fields(f"{name}.{field.name}", field.type)
    for inner in get_args(annotation):
        yield from nested_fields(name, inner)


def effects(package, base=Term):
    for term in base.__subclasses__():
        nameable = not vars(term).get("internal") and not (base is Term and term.__subclasses__())
        if nameable and term.__module__.startswith(package):
            name, fields = f"effect {term.__struct_config__.tag}", term.__struct_fields__
            yield from (name, *(f"{name} takes {field}" for field in fields))
            yield from (f"{name} takes {field} first" for field in fields[:1])
        yield from effects(package, term)


def game_facts(game):
    match = tablewright.new_match(game, seed=1)
    yield from (f"takes {players} players" for players in match.title.players)
    for option in match.title.options:
        yield from (f"option {option.key}={value}" for value in option.choices)
        yield f"option {option.key} is {option.default} by default"
    yield from nested_fields("table", type(match.view(None).table))
    for section, cards in structs.asdict(match.game.components).items():
        yield f"section {section}"
        if isinstance(cards, dict):
            yield from (f"{section} has {card}" for card in cards)
    yield from effects(f"tablewright.games.{game.replace('-', '_')}.")


def interface():
    games = (f"{game}: {fact}" for game in GAMES for fact in game_facts(game))
    return list(dict.fromkeys([*python_names(), *commands(), *games]))


if __name__ == "__main__":
    print("\n".join(interface()))
