"""Writes an installer to dist/, from the locked dependencies. See docs/installing.md."""

import argparse
import sys

from bundling.workshop import Stop, enter_workshop, require, require_tools, say


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=["windows", "macos"])
    parser.add_argument("--identity", help="on a Mac: the Developer ID to sign with")
    parser.add_argument("--notary-profile", help="on a Mac: notarytool's keychain profile")
    asked = parser.parse_args()
    on_a_mac = sys.platform == "darwin"
    if (asked.identity or asked.notary_profile) and not (on_a_mac and asked.target == "macos"):
        parser.error("only a macos build on a Mac can be signed and notarised")
    if asked.notary_profile and not asked.identity:
        parser.error("Apple notarises only what is signed: give --identity too")

    if asked.target == "windows":
        require_tools("makensis")
    else:
        require(sys.platform != "win32", "Build the Mac app on a Mac or on Linux.")
        require_tools(*(("codesign", "hdiutil") if on_a_mac else ("xorrisofs",)))
    enter_workshop()
    from bundling import macos, windows

    if asked.target == "windows":
        built = windows.build()
    else:
        built = macos.build(asked.identity, asked.notary_profile)
    say(f"Wrote {built} ({built.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    try:
        main()
    except Stop as reason:
        sys.exit(str(reason))
