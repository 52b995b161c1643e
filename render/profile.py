"""A player's profile: their level, figures, season medals and achievements."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from config.words import Words
from games.achievements import ACHIEVEMENTS, earned
from games.progress import Progress
from render.alt import spoken
from render.art import badges
from render.art.canvas import Align, Canvas, Mood, Rect, picture
from render.art.theme import Colour
from render.fonts import Weight, legible
from render.picture import Name, Picture
from render.skin import skin_sprite
from render.stats.card import draw_figures

_TILES, _GAP, _MEDAL_ROW, _MOST_MEDALS = Rect.across(196, 112), 12, 76, 3
_COLUMNS, _BADGE, _BADGE_ROW = 10, 74, 88


@dataclass(frozen=True, slots=True)
class ProfileCard:
    name: Name
    progress: Progress
    figures: Sequence[tuple[str, str]]  # Each a label and a value.
    medals: Sequence[tuple[str, int]]  # Each a season and a place, newest first.
    goal: str
    skin: str | None = None


def profile_card(card: ProfileCard, words: Words) -> Picture:
    whole = card.progress
    alt = [words("profile.card.alt", name=spoken(card.name), level=whole.level, xp=whole.xp)]
    alt += [words("card.alt.figure", label=label, value=value) for label, value in card.figures]
    alt.append(", ".join(words(f"achievement.{a.name}.title") for a in earned(whole.achievements)))
    return picture("profile", partial(_paint, card, words), *alt)


def _paint(card: ProfileCard, words: Words) -> Canvas:
    rows = -(-len(ACHIEVEMENTS) // _COLUMNS)
    top = _TILES.bottom + _GAP + (_MEDAL_ROW + _GAP) * bool(card.medals)
    case = Rect.across(top, 62 + rows * _BADGE_ROW + (50 if card.goal else 6))
    canvas = Canvas(case.bottom + 24, Mood.FESTIVE)
    _header(canvas, card, words)
    draw_figures(canvas, _TILES, card.figures)
    shelf = Rect.across(_TILES.bottom + _GAP, _MEDAL_ROW).columns(_MOST_MEDALS, _GAP)
    for spot, (season, place) in zip(shelf, card.medals, strict=False):
        canvas.panel(spot, Colour.PANEL, rim=badges.MEDALS[place - 1])
        canvas.place(badges.medal(58, place), (spot.x + 40, spot.centre[1]))
        canvas.text(season, spot.part(74, spot.width - 84), 28, align=Align.LEFT)
    _achievements(canvas, case, card, words)
    return canvas


def _header(canvas: Canvas, card: ProfileCard, words: Words) -> None:
    whole, disc = card.progress, Rect(28, 24, 152, 152)
    canvas.panel(disc, Colour.GOLD, 76, rim=Colour.PAPER)
    canvas.text(words("profile.card.level"), Rect(disc.x + 30, 40, 92, 30), 26, Colour.NAVY)
    canvas.text(
        words.number(whole.level),
        Rect(disc.x + 16, 66, 120, 90),
        84,
        Colour.NAVY,
        weight=Weight.BLACK,
    )
    line = Rect(204, 22, 500 if card.skin else 672, 84)
    if card.skin:
        canvas.place(skin_sprite(card.skin, 168), (796, 102))
    canvas.text(legible(card.name), line, 64, align=Align.LEFT, weight=Weight.BLACK, shadow=4)
    bar = Rect(line.x, 116, line.width, 50)
    canvas.panel(bar, Colour.SHADOW, 25, rim=Colour.RAISED)
    has, needed = whole.within_level or (1, 1)
    if has:
        filled = max(40, (bar.width - 10) * has // needed)
        canvas.panel(Rect(bar.x + 5, bar.y + 5, filled, 40), Colour.JADE, 20)
    text = words("profile.card.highest", xp=whole.xp)
    if whole.within_level:
        text = words("profile.card.xp", xp=has, needed=needed)
    canvas.text(text, bar, 30, weight=Weight.BLACK, shadow=2)


def _achievements(canvas: Canvas, case: Rect, card: ProfileCard, words: Words) -> None:
    has = earned(card.progress.achievements)
    canvas.panel(case, Colour.PANEL)
    heading = words("profile.achievements", count=len(has), all=len(ACHIEVEMENTS))
    head = Rect(case.x + 20, case.y + 6, case.width - 40, 48)
    canvas.text(heading, head, 32, Colour.SILVER, Align.LEFT, weight=Weight.BLACK)
    columns, before = case.inset(12).columns(_COLUMNS), Counter[str | None]()
    for number, each in enumerate(ACHIEVEMENTS):
        row, column = divmod(number, _COLUMNS)
        sprite = badges.badge(_BADGE, each.game, before[each.game], is_earned=each in has)
        canvas.place(sprite, (columns[column].centre[0], case.y + 102 + row * _BADGE_ROW))
        before[each.game] += 1
    if card.goal:
        canvas.text(card.goal, Rect(head.x, case.bottom - 52, head.width, 42), 28, Colour.CREAM)
