"""A four-player Yahtzee board to PNG bytes, beside the same board with nothing kept.

Both sides draw boards from all through one game, so dice and scores differ each time. The plain
side empties the sprite cache first and saves true colour with Pillow's defaults. It keeps its fonts
open, as any program would.
"""

import io
import random

import numpy as np
from PIL import Image

from config.words import Words
from games.luck import Luck
from games.yahtzee.game import Yahtzee
from render import fonts, yahtzee
from render.art.sprites import SPRITES
from render.picture import Name
from render.yahtzee.turn import paint
from tests.bench.figures import cpu_seconds, hold, run

PLAYERS = tuple(Name(name, "login") for name in ("Zoë", "Александра", "さくら", "dice_goblin"))


def boards():
    rules, choices = Yahtzee(), random.Random(1)
    state = rules.set_up(len(PLAYERS), Luck("bench"))
    while rules.turn(state) is not None:
        yield rules.view(state)
        state = rules.apply(state, choices.choice(rules.legal_moves(state)))


def ours(view, words):
    return yahtzee.board(view, PLAYERS, words).draw()


def plain(view, words):
    SPRITES.clear()
    fonts.measure.cache_clear()
    file = io.BytesIO()
    paint(view, view.seat, PLAYERS, words).image.save(file, "PNG")
    return file.getvalue()


def timed(draw, views, words):
    seconds, files = cpu_seconds(lambda: [draw(view, words) for view in views])
    return seconds / len(views), files


def decibels(first, second):
    a, b = (np.asarray(Image.open(io.BytesIO(f)).convert("RGB"), float) for f in (first, second))
    return 10 * np.log10(255**2 / np.mean((a - b) ** 2))


def main():
    words, views = Words(), list(boards())[::4]
    ours(views[0], words)  # Opens the fonts and makes the palette.
    slow = quick = float("inf")
    for _ in range(3):  # In turns, and the best of each: other work on the machine only adds time.
        seconds, originals = timed(plain, views, words)
        slow = min(slow, seconds)
        SPRITES.clear()
        seconds, files = timed(ours, views, words)
        quick = min(quick, seconds)
    largest, likeness = max(map(len, files)), min(map(decibels, files, originals))
    print(f"{len(views)} boards of one four-player game, CPU time for each")
    print(f"From nothing: {slow * 1000:.1f} ms, at most {max(map(len, originals)) / 1000:.0f} kB")
    print(f"Chatcade: {quick * 1000:.1f} ms")
    hold("Faster by", slow / quick, "at least", 4, "times")
    hold("The largest", largest / 1000, "under", 150, "kB")
    hold("The worst PSNR", likeness, "at least", 40, "dB")


if __name__ == "__main__":
    run(main)
