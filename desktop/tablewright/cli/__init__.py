"""The `tablewright` command."""

import io
import os
import sys
from collections.abc import Sequence

from tablewright.engine.errors import TablewrightError

# A shell asks click for completions with this variable, and no arguments.
_COMPLETING = "_TABLEWRIGHT_COMPLETE"


def main(arguments: Sequence[str] | None = None) -> None:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    for stream in (sys.stdout, sys.stderr):
        # A name that the console's encoding lacks must not stop the output.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    given = list(sys.argv[1:] if arguments is None else arguments)
    if given or _COMPLETING in os.environ:
        from tablewright.cli.commands import run

        run(given)
    else:
        _open_launcher()


def _open_launcher() -> None:
    """With nothing to parse, the launch is spared the import of click."""
    from tablewright.ui.app.startup import run_window

    try:
        run_window()
    except TablewrightError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
    sys.exit(0)
