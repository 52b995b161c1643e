"""`python -m scripts.translations de` lists a translation's faults.

With `lines`, `typed`, `phrases` or `pages` after the language, it prints what that part lacks, as
TOML to translate.
"""

import argparse
import asyncio
import json
import sys
from collections.abc import Iterator

from config.languages import PAGES, PHRASES, TYPED
from scripts.reference import declared_commands
from scripts.translations.checks import Translation


def to_translate(translation: Translation, part: str) -> Iterator[str]:
    heading = ""
    for key, note in translation.missing(part).items():
        first, _, rest = key.partition(".")
        if part == TYPED:
            above, value = f"[{first}]", '""' if first == "options" else "[]"
            line = f"{_quoted(rest) if ' ' in rest else rest} = {value}  # {note}"
        elif part == "lines":
            above, line = f"# {first}.toml", f"{rest} = {_quoted(note)}"
        else:
            above, line = f"# {note}", f'{_quoted(key)} = ""'
        yield from (above, line) if above != heading else (line,)
        heading = above


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("part", nargs="?", choices=("lines", TYPED, PHRASES, PAGES))
    asked = parser.parse_args()
    translation = Translation(asked.language, asyncio.run(declared_commands()))
    lines = list(to_translate(translation, asked.part) if asked.part else translation.faults())
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())
    return 1 if lines else 0


if __name__ == "__main__":
    sys.exit(main())
