"""Builds the Windows installer in dist/. It needs makensis and micromamba, and no Windows."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from scripts.windows.bundle import ROOT, make_bundle
from scripts.windows.pictures import draw_pictures

LARGEST = 90 * 10**6  # Bytes.
TOOLS = {
    "makensis": "On Debian or Ubuntu, install the package nsis.",
    "micromamba": "It fetches Python for Windows. See docs/releasing.md.",
}


def version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])


def installer_path() -> Path:
    return ROOT / "dist" / f"Chatcade-{version()}-setup.exe"


def need(tools: dict[str, str]) -> None:
    missing = [f"{tool} is missing. {fix}" for tool, fix in tools.items() if not shutil.which(tool)]
    if missing:
        sys.exit("\n".join(missing))


def build(installer: Path, twitch_client_id: str | None) -> None:
    need(TOOLS)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        print("Gathering Python and the libraries.", flush=True)
        make_bundle(scratch / "bundle", scratch, twitch_client_id)
        draw_pictures(scratch)
        print("Compressing. This takes a minute or two.", flush=True)
        for script in ("launcher.nsi", "installer.nsi"):
            compile_script(script, scratch)
        if (size := (scratch / "installer.exe").stat().st_size) > LARGEST:
            sys.exit(f"The installer would be {size / 1e6:.1f} MB, over {LARGEST / 1e6:.0f} MB.")
        installer.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(scratch / "installer.exe", installer)
    print(f"Wrote {installer} ({size / 1e6:.1f} MB).")


def compile_script(script: str, scratch: Path) -> None:
    # Windows wants four numbers, whatever the version is called.
    numbers = [*re.findall(r"\d+", version())[:3], "0", "0", "0"][:4]
    values = {"BUILD": scratch, "VERSION": version(), "NUMBERS": ".".join(numbers)}
    command = ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    command += [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([*command, Path(__file__).with_name(script)], check=True)


def client_id(given: str) -> str:
    """An empty one is none, which is what the release workflow passes when it has none."""
    if not re.fullmatch(r"([a-z0-9]{20,40})?", given := given.strip()):
        raise argparse.ArgumentTypeError(
            "that is not a Client ID, which is about 30 small letters and digits. "
            "Copy it from your application's page in Twitch's developer console."
        )
    return given


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="python scripts/dev.py package", description=__doc__)
    parser.add_argument(
        "--twitch-client-id",
        type=client_id,
        metavar="ID",
        help="your own public Twitch application, which makes signing in one button",
    )
    given = parser.parse_args(arguments).twitch_client_id
    try:
        build(installer_path(), given)
    except subprocess.CalledProcessError:
        sys.exit("The installer couldn't be built. Mend what is said above, and try again.")
    print(f"It signs in to Twitch with {given or 'an application that each user registers'}.")


if __name__ == "__main__":
    main(sys.argv[1:])
