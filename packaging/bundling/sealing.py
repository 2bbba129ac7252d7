"""The steps that only a Mac can take: sealing, signing, notarising and a compressed image."""

from pathlib import Path

from bundling.macos_files import binaries
from bundling.workshop import PACKAGING, require, run


def seal_and_pack(app: Path, image: Path, identity: str | None, notary_profile: str | None) -> None:
    """With no identity the seal is ad hoc. The image holds the folder that `app` is in."""
    sign = ["codesign", "--force", "--sign", identity or "-"]
    if identity:
        sign.append("--timestamp")
    # An ad hoc app has no team, so the hardened runtime would refuse its own libraries.
    hardened = ["--options", "runtime"] if identity else []
    # From the inside out: each seal covers the ones within it.
    for path in binaries(app / "Contents" / "Resources"):
        framework = next((parent for parent in path.parents if parent.suffix == ".framework"), None)
        run(*sign, *hardened, framework or path)
    run(*sign, *hardened, "--entitlements", PACKAGING / "macos" / "entitlements.plist", app)
    run("codesign", "--verify", "--deep", "--strict", app)
    layout = ["-volname", "Tablewright", "-fs", "HFS+", "-format", "ULFO"]
    run("hdiutil", "create", *layout, "-srcfolder", app.parent, "-ov", image)
    if identity:
        run(*sign, image)
    if notary_profile:
        submit = ["xcrun", "notarytool", "submit", image, "--keychain-profile", notary_profile]
        verdict = run(*submit, "--wait")
        # notarytool can exit with 0 after a rejection.
        require("status: Accepted" in verdict, f"Apple did not notarise the image:\n{verdict}")
        run("xcrun", "stapler", "staple", image)
