"""The word filter's cost, and how much ordinary chat it drops: `python -m tests.bench.filter`.

Needs the `bench` extra, for Faker's names, and Debian's `wamerican` word list.
"""

import random
import sys
import time
from pathlib import Path
from statistics import median

from faker import Faker

from bot.host.on_air.filter import MAX_HIDDEN, MAX_READ, clean, fit_name, is_fit
from games.events import TICKS
from tests.bench.figures import cpu_seconds, hold, run

DICTIONARY = Path("/usr/share/dict/american-english")
LOCALES = (
    "en_US", "en_IN", "es_MX", "pt_BR", "de_DE", "fr_FR", "it_IT", "pl_PL", "sv_SE", "tr_TR",
    "id_ID", "vi_VN", "ru_RU", "ja_JP", "ko_KR", "th_TH",
)  # fmt: skip
NAMES = 2000  # Drawn in each locale, and as many logins.
OWN_WORDS = 2000
LINES = 100
RUNS = 5


def fit_lines(words, size, own, chance, change=str):
    """Lines that may air, since a blocked word would end the search early."""
    lines = []
    while len(lines) < LINES:
        line = change(" ".join(chance.choices(words, k=size // 3)))[:size].strip()
        if is_fit(line, own):
            lines.append(line)
    return lines


def split_up(word):
    """Not blocked, but the filter has to look closely to know."""
    return f"q{word[:2]} {word[2:4]} {word[4:]}q"


def milliseconds(line, lists):
    """The line's median cost with each list. They take turns, since a machine's speed varies."""
    costs = [[] for _ in lists]
    for _ in range(RUNS):
        for own, cost in zip(lists, costs, strict=True):
            began = time.perf_counter()  # The CPU clock is too coarse on Windows.
            is_fit(clean(line), own)
            cost.append((time.perf_counter() - began) * 1000)
    return [median(cost) for cost in costs]


def speed(dictionary):
    chance = random.Random(1)
    words = [word for word in dictionary if word.isalpha() and word.islower()]
    own = tuple(chance.sample([word for word in words if len(word) > 4], OWN_WORDS))
    seconds, _ = cpu_seconds(is_fit, "hello", own)
    hold(f"First use with {OWN_WORDS:,} words", seconds * 1000, "under", 1000 // TICKS, "ms")

    words = [word for word in chance.sample(words, 5000) if is_fit(word, own)]
    leet = str.maketrans("aeost", "@30$+")
    kinds = {
        "Words": (40, str),
        "Many words": (MAX_READ, str),
        "Signs for letters": (MAX_READ, lambda line: line.translate(leet).replace(" ", "! ")),
        "Signs and stars": (
            MAX_READ,
            lambda line: line.translate(leet).replace(" ", "*", MAX_HIDDEN).replace(" ", "! "),
        ),
        "Near misses": (MAX_READ, lambda _: " ".join(map(split_up, chance.sample(own, 60)))),
        "Spaced out": (MAX_READ, " ".join),
        "Look-alikes": (MAX_READ, lambda line: line.translate(str.maketrans("aceop", "асéøρ"))),
    }
    for kind, (size, change) in kinds.items():
        costs = [
            milliseconds(line, [(), own]) for line in fit_lines(words, size, own, chance, change)
        ]
        without, with_own = map(median, zip(*costs, strict=True))
        what = f"{kind}, {size} characters, {without:.2f} ms with no words of your own"
        hold(f"{what}; with {OWN_WORDS:,}", with_own, "under", 2, "ms")


def people():
    for locale in LOCALES:
        fake = Faker(locale)
        fake.seed_instance(1)
        for _ in range(NAMES):
            yield f"{fake.first_name()} {fake.last_name()}"
            yield fake.user_name()


def false_drops(dictionary):
    """Every drop counts as wrong, even of the obscenities in the dictionary."""
    names = sorted(set(people()))
    for what, everything, dropped in (
        ("words", dictionary, [word for word in dictionary if not is_fit(clean(word), ())]),
        ("names", names, [name for name in names if not fit_name(name, ())]),
    ):
        share = 100 * len(dropped) / len(everything)
        hold(f"Dropped {len(dropped)} of {len(everything):,} {what}", share, "at most", 0.2, "%")


def main():
    if not DICTIONARY.exists():
        sys.exit(f"There is no {DICTIONARY}. On Debian or Ubuntu, install wamerican.")
    dictionary = DICTIONARY.read_text(encoding="utf-8").split()
    speed(dictionary)
    false_drops(dictionary)


if __name__ == "__main__":
    run(main)
