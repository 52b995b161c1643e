"""A four-player Yahtzee board to PNG bytes, beside plain Pillow and beside 0.1.0.

Each draws boards from all through one game, so dice and scores differ each time. Plain Pillow is
0.1.0's drawing with nothing kept but its fonts, saved in true colour with Pillow's defaults.
"""

import io
import random
import subprocess
import sys

import numpy as np
from PIL import Image

from config.words import Words
from games.luck import Luck
from games.yahtzee.game import Yahtzee
from render import fonts, yahtzee
from render.art.sprites import SPRITES
from render.picture import Name
from tests.bench.figures import cpu_seconds, hold, run
from tests.bench.first_release import first_release
from tests.render.true_colour import true_colour

PLAYERS = tuple(Name(name, "login") for name in ("Zoë", "Александра", "さくら", "dice_goblin"))

IN_0_1_0 = """
from tests.bench.board import SPRITES, Words, boards, ours, plain, timed
words, views = Words(), list(boards())[::4]
ours(views[0], words)
print(timed(plain, views, words)[0])
SPRITES.clear()
print(timed(ours, views, words)[0])
"""


def boards():
    rules, choices = Yahtzee(), random.Random(1)
    state = rules.set_up(len(PLAYERS), Luck("bench"))
    while rules.turn(state) is not None:
        yield rules.view(state)
        state = rules.apply(state, choices.choice(rules.legal_moves(state)))


def ours(view, words):
    return yahtzee.board(view, PLAYERS, words).draw()


def timed(draw, views, words):
    seconds, files = cpu_seconds(lambda: [draw(view, words) for view in views])
    return seconds / len(views), files


def decibels(first, second):
    a, b = (np.asarray(Image.open(io.BytesIO(f)).convert("RGB"), float) for f in (first, second))
    return 10 * np.log10(255**2 / np.mean((a - b) ** 2))


def main():
    words, views = Words(), list(boards())[::4]
    ours(views[0], words)  # Opens the fonts and makes the palette.
    rounds = []
    with first_release() as old:
        for _ in range(5):  # In turns, and the best of each: other work only adds time.
            then = subprocess.check_output([sys.executable, "-c", IN_0_1_0], cwd=old).split()
            SPRITES.clear()
            fonts.fit.cache_clear()
            first, files = timed(ours, views, words)
            rounds.append((*map(float, then), first, timed(ours, views, words)[0]))
    plain, before, first, later = (1000 * min(each) for each in zip(*rounds, strict=True))
    with true_colour():
        originals = [ours(view, words) for view in views]
    print(f"{len(views)} boards of one four-player game, CPU time for each")
    print(f"Plain Pillow: {plain:.1f} ms. Chatcade 0.1.0: {before:.1f} ms")
    print(f"Now: {first:.1f} ms in the first game after a start, then {later:.1f} ms")
    hold("The first game's are faster than plain Pillow by", plain / first, "at least", 12, "times")
    hold("The largest", max(map(len, files)) / 1000, "under", 150, "kB")
    hold("The worst PSNR", min(map(decibels, files, originals)), "at least", 40, "dB")


if __name__ == "__main__":
    run(main)
