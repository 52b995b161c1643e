"""Sets up .venv when it needs it, and runs one task there. Needs only Python 3.11 or later.

python scripts/dev.py demo [flags]     open the playground
python scripts/dev.py test [args]      run the tests; the arguments go to pytest
python scripts/dev.py check            run the linters and the type checkers
python scripts/dev.py bench [names]    run the benchmarks in tests/bench
python scripts/dev.py obs              check the link to OBS against a real one, under Xvfb
python scripts/dev.py package [flags]  build the Windows installer in dist/
python scripts/dev.py wine [args]      try the installer, and run the tests, under Wine
"""

# Keeps this file loadable by an old Python, which can then be told that it is too old.
from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "chatcade-stamp"
UNFINISHED = "unfinished"


def run(*command: str | Path, quiet: bool = False) -> int:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call(command, cwd=ROOT, stdout=output, stderr=output)
    except OSError:
        return 127


def hand_over(*command: str | Path) -> int:
    """Become the command, so that Ctrl-C and SIGTERM reach it once and it can finish."""
    if os.name != "nt":
        os.execv(command[0], command)  # noqa: S606
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return child.wait()


def digest(*names: str) -> str:
    return hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in names)).hexdigest()


def read_stamp(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8", errors="replace").split("\n") if path.exists() else []


def prepare(*extras: str) -> None:
    """The stamp says where .venv was made, from which requirements, and with which extras."""
    stamp = read_stamp(STAMP)
    wanted = [str(ROOT), digest("pyproject.toml", "constraints.txt")]
    # One that was moved or left half-made can't be trusted, even if its Python starts.
    sound = stamp[:1] in ([], wanted[:1]) and run(PYTHON, "-c", "import pip", quiet=True) == 0
    if sound and stamp[:2] == wanted and set(extras) <= set(stamp[2:]):
        return
    print("Setting up .venv. This happens once, and takes a minute or two.", flush=True)
    if not sound:
        make_venv()
    STAMP.write_text(UNFINISHED, encoding="utf-8")
    extras = tuple(sorted({*extras, *stamp[2:]}))
    target = f".[{','.join(extras)}]" if extras else "."
    install = ("install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt")
    if run(PYTHON, "-m", "pip", *install, "--editable", target):
        sys.exit("The packages couldn't be installed. Mend what pip says above, and try again.")
    STAMP.write_text("\n".join([*wanted, *extras]), encoding="utf-8")


def make_venv() -> None:
    # If .venv is active, `sys.executable` is about to be deleted.
    python = getattr(sys, "_base_executable", sys.executable)
    if run(python, "-m", "venv", "--clear", VENV):
        sys.exit(
            "Python couldn't make .venv. On Debian or Ubuntu, install python3-venv. "
            "Otherwise close what uses that folder, delete it, and try again."
        )


def demo(flags: list[str]) -> int:
    prepare()
    return hand_over(PROGRAMS / "chatcade", "demo", *flags)


def test(arguments: list[str]) -> int:
    prepare("dev")
    os.chdir(ROOT)
    workers = min(8, (os.cpu_count() or 1) + 1)  # One more, since tests often wait.
    spread = ("-n", str(workers), "--dist", "worksteal")
    return hand_over(PYTHON, "-m", "pytest", *spread, *arguments)


def check(arguments: list[str]) -> int:
    if arguments:
        sys.exit("check takes no arguments.")
    prepare("dev")
    statuses = {
        "ruff check": run(PROGRAMS / "ruff", "check", "."),
        "ruff format": run(PROGRAMS / "ruff", "format", "--check", "."),
        "mypy": run(PROGRAMS / "mypy"),
        "lint-imports": run(PROGRAMS / "lint-imports"),
        "npm run check": check_pages(),
    }
    return report(statuses)


def check_pages() -> int:
    npm = shutil.which("npm")
    if npm is None:
        print("The pages' checks need Node.js 20 or later, with npm.", flush=True)
        return 1
    stamp, wanted = ROOT / "node_modules" / STAMP.name, digest("package.json")
    if read_stamp(stamp) != [wanted]:
        if status := run(npm, "install", "--no-package-lock", "--no-audit", "--no-fund"):
            return status
        stamp.write_text(wanted, encoding="utf-8")
    return run(npm, "run", "check")


def bench(names: list[str]) -> int:
    modules = sorted((ROOT / "tests" / "bench").glob("[a-z]*.py"))
    known = [path.stem for path in modules if "__main__" in path.read_text(encoding="utf-8")]
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no benchmark {unknown[0]}. There are: {', '.join(known)}.")
    prepare("dev", "bench")
    statuses = {}
    for name in names or known:
        print(f"\n== {name}", flush=True)
        statuses[name] = run(PYTHON, "-m", f"tests.bench.{name}")
    return report(statuses)


def obs(arguments: list[str]) -> int:
    prepare("dev")
    return run(PYTHON, "-m", "pytest", "tests/real_obs.py", *arguments)


def package(flags: list[str]) -> int:
    prepare("package")
    os.chdir(ROOT)
    return hand_over(PYTHON, "-m", "scripts.windows.package", *flags)


def wine(arguments: list[str]) -> int:
    prepare("dev", "package")
    os.chdir(ROOT)
    return hand_over(PYTHON, "-m", "tests.windows", *arguments)


def report(statuses: dict[str, int]) -> int:
    failed = [name for name, status in statuses.items() if status]
    print(f"\nFailed: {', '.join(failed)}" if failed else f"\nPassed: {', '.join(statuses)}")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit(f"Chatcade needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    tasks = {task.__name__: task for task in (demo, test, check, bench, obs, package, wine)}
    if not arguments or arguments[0] not in tasks:
        print(__doc__)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    try:
        return tasks[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
