"""Runs atheris, from the `fuzz` extra, on each target in turn.

python -m tests.fuzz [--seconds N] [TARGET ...]
python -m tests.fuzz TARGET --replay FILE
"""

import argparse
import logging
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

WORD = re.compile(rb"\w+|$")
TRACED = ["bot", "config", "games", "render", "irctokens", "PIL"]
FINDINGS = Path(tempfile.gettempdir()) / "chatcade-fuzz"


def fuzz(name, folder, seconds):
    """Never returns: libFuzzer ends the process, which is why each target has its own."""
    import atheris

    with atheris.instrument_imports(include=TRACED, exclude=["games.yahtzee.solver"]):
        from tests.fuzz.target import AWKWARD, to_bytes
        from tests.fuzz.targets import TARGETS

    target, corpus = TARGETS[name], folder / "corpus"
    corpus.mkdir()
    for number, sample in enumerate(target.samples):
        (corpus / str(number)).write_bytes(to_bytes(sample))
    words = [to_bytes(word) for word in (*AWKWARD, *target.words)]

    def mutate(data, most, seed):
        """Half the time a whole word: libFuzzer's own dictionary takes only short ones."""
        chance = Random(seed)
        if chance.random() < 0.5:
            return atheris.Mutate(data, most)
        start, end = chance.choice([word.span() for word in WORD.finditer(data)])
        return (data[:start] + chance.choice(words) + data[chance.choice((start, end)) :])[:most]

    FINDINGS.mkdir(exist_ok=True)
    flags = [f"-max_total_time={seconds}", f"-artifact_prefix={FINDINGS}/{name}-", "-timeout=20"]
    logging.disable(logging.WARNING)
    with target.opened(folder) as check:
        atheris.Setup([name, str(corpus), *flags, "-max_len=8192"], check, custom_mutator=mutate)
        atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("targets", nargs="*")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--replay", type=Path)
    parser.add_argument("--inside", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.inside:
        fuzz(given.targets[0], given.inside, given.seconds)

    from tests.fuzz.targets import TARGETS

    if not set(given.targets) <= set(TARGETS):
        parser.error(f"the targets are {', '.join(TARGETS)}")
    failed = False
    for name in given.targets or TARGETS:
        with tempfile.TemporaryDirectory() as folder:
            if given.replay:
                with TARGETS[name].opened(Path(folder)) as check:
                    check(given.replay.read_bytes())
                continue
            command = [sys.executable, "-m", "tests.fuzz", name, "--inside", folder]
            run = subprocess.run(
                [*command, "--seconds", str(given.seconds)],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
                check=False,
            )
        lines = [
            line for line in run.stdout.splitlines() if not line.startswith(("#", '"', "INFO"))
        ]
        print(f"{name}:", *lines[-60 if run.returncode else -1 :], sep="\n  ", flush=True)  # noqa: T201
        failed |= bool(run.returncode)
    return failed


if __name__ == "__main__":
    sys.exit(main())
