"""Test cases kept as data."""

import json
from pathlib import Path


def read_cases(name):
    return json.loads((Path(__file__).parent / f"{name}.json").read_text(encoding="utf-8"))
