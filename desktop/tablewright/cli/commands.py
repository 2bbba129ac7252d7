"""The subcommands. Each is a module, imported only when it is asked for."""

from pathlib import Path
from typing import Any

import click

import tablewright
from tablewright.engine.errors import SetupError, TablewrightError, suggestion

_COMMANDS = (
    "play",
    "simulate",
    "replay",
    "review",
    "screenshot",
    "check",
    "export",
    "train",
    "self-test",
)
_OPEN = "open"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # Plain imports, so that bundlers find the modules.
        match cmd_name:
            case "open":
                from tablewright.cli.open import command
            case "play":
                from tablewright.cli.play import command
            case "simulate":
                from tablewright.cli.simulate import command
            case "replay":
                from tablewright.cli.replay import command
            case "review":
                from tablewright.cli.review import command
            case "screenshot":
                from tablewright.cli.screenshot import command
            case "check":
                from tablewright.cli.check import command
            case "export":
                from tablewright.cli.export import command
            case "train":
                from tablewright.cli.train import command
            case "self-test":
                from tablewright.cli.self_test import command
            case _:
                return None
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or not (args[0] in (*_COMMANDS, _OPEN) or args[0].startswith("-")):
            if args and args[0].replace("-", "").isalpha() and not Path(args[0]).exists():
                advice = suggestion(args[0], _COMMANDS)
                ctx.fail(f"'{args[0]}' is neither a command nor a saved game; {advice}")
            args = [_OPEN, *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TablewrightError as error:
            click.echo(str(error), err=True)
            ctx.exit(2 if isinstance(error, SetupError) else 1)


@click.group(
    cls=_Commands,
    subcommand_metavar="[SAVE] | COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(tablewright.__version__, prog_name="Tablewright")
def _tablewright() -> None:
    """Play Ra, Res Arcana, Mystic Vale and Argent.

    With no command, opens the launcher or the saved game SAVE.
    """


def run(arguments: list[str]) -> None:
    # On Windows, click would take the name `Ra [2].tablewright` for a pattern.
    _tablewright.main(arguments, prog_name="tablewright", windows_expand_args=False)
