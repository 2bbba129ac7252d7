"""Checks what build.py wrote, and the other ways to install. See docs/installing.md.

wine       installs, plays, upgrades and uninstalls the Windows installer under Wine
macos      reads the Mac image: signatures, processors and libraries
python     installs a built wheel and a git URL outside the checkout, and uses each
workflow   lints the GitHub Actions workflows
"""

import argparse
import sys

from bundling.workshop import ROOT, Stop, enter_workshop, require, require_tools, run, say


def main() -> None:
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=formatter)
    parser.add_argument("what", choices=["wine", "macos", "python", "workflow"])
    parser.add_argument("games", nargs="*", help="the games to play; default: all")
    asked = parser.parse_args()
    if asked.what == "wine":
        require(sys.platform == "linux", "This check runs on Linux.")
        require_tools("wine", "makensis", "Xvfb", "openbox", "xdotool", "import")
        enter_workshop()
        from bundling import wine_check

        wine_check.check(asked.games)
    elif asked.what == "macos":
        require_tools(*(("hdiutil",) if sys.platform == "darwin" else ("dmg2img", "xorriso")))
        enter_workshop()
        from bundling import macos_check

        macos_check.check()
    elif asked.what == "python":
        require_tools("git")
        enter_workshop()
        from bundling import python_check

        python_check.check(asked.games)
    else:
        require_tools("actionlint")
        run("actionlint", *(ROOT / ".github" / "workflows").glob("*.yml"), cwd=ROOT)
    say(f"The {asked.what} check passed.")


if __name__ == "__main__":
    try:
        main()
    except Stop as reason:
        sys.exit(str(reason))
