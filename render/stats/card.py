"""A player's card: their figures, a plot of recent scores, and their last games."""

from collections.abc import Sequence
from dataclasses import dataclass

from config.words import Words
from render.alt import spoken
from render.art.canvas import Align, Canvas, Rect, picture
from render.art.theme import Colour, bright
from render.fonts import Weight, initial, legible
from render.picture import Name, Picture
from render.stats import plot

_TOP, _TILE, _HEAD, _ROW, _EMPTY, _GAP = 148, 112, 54, 52, 120, 12


@dataclass(frozen=True, slots=True)
class LogLine:
    when: str
    text: str
    good: bool
    helped: bool


def player_card(
    name: Name,
    title: str,
    figures: Sequence[tuple[str, str]],
    scores: Sequence[float],
    lower_is_better: bool,
    log: Sequence[LogLine],
    words: Words,
) -> Picture:
    """Four `figures` (label, value), the `scores` oldest first, and the `log` newest first."""
    figures, scores, log = tuple(figures), tuple(scores), tuple(log)

    def paint() -> Canvas:
        plot_top = _TOP + _TILE + _GAP
        log_top = plot_top + (plot.HEIGHT + _GAP if scores else 0)
        games = Rect.across(log_top, _HEAD + _ROW * len(log) + 4 if log else _EMPTY)
        canvas = Canvas(games.bottom + 24)
        _header(canvas, name, title)
        draw_figures(canvas, Rect.across(_TOP, _TILE), figures)
        if scores:
            area = Rect.across(plot_top, plot.HEIGHT)
            plot.draw_plot(canvas, area, scores, lower_is_better, words)
        _log(canvas, games, log, words)
        return canvas

    alt = [words("card.alt.card", name=spoken(name), title=title)]
    alt += [words("card.alt.figure", label=label, value=value) for label, value in figures]
    for line in log:
        key = "card.alt.game_helped" if line.helped else "card.alt.game"
        alt.append(words(key, when=line.when, text=line.text))
    if scores:
        recent = words("card.recent", count=len(scores))
        listed = ", ".join(plot.figure(score, words) for score in scores)
        alt.append(words("card.alt.scores", recent=recent, scores=listed))
    elif not log:
        alt.append(words("card.no_games"))
    return picture("player-card", paint, *alt)


def draw_figures(canvas: Canvas, row: Rect, figures: Sequence[tuple[str, str]]) -> None:
    tiles = row.columns(len(figures), _GAP)
    for number, (tile, (label, value)) in enumerate(zip(tiles, figures, strict=True)):
        canvas.panel(tile, Colour.PANEL)
        line = Rect(tile.x + 12, tile.y + 6, tile.width - 24, 64)
        canvas.text(value, line, 54, bright(number), weight=Weight.BLACK)
        canvas.text(label, Rect(line.x, line.bottom, line.width, 34), 28, Colour.MUTED)


def _header(canvas: Canvas, name: Name, title: str) -> None:
    disc = Rect(28, 24, 104, 104)
    canvas.panel(disc, Colour.GOLD, 52)
    canvas.text(initial(name), disc.inset(12), 64, Colour.NAVY, weight=Weight.BLACK)
    line = Rect(152, 14, 720, 80)
    canvas.text(legible(name), line, 56, Colour.PAPER, Align.LEFT, weight=Weight.BLACK)
    canvas.text(title, Rect(line.x, line.bottom, line.width, 44), 34, Colour.GOLD, Align.LEFT)


def _log(canvas: Canvas, rect: Rect, log: Sequence[LogLine], words: Words) -> None:
    canvas.panel(rect, Colour.PANEL)
    if not log:
        canvas.text(words("card.no_games"), rect.inset(20), 36, Colour.MUTED)
        return
    head = Rect(rect.x + 20, rect.y + 4, rect.width - 40, _HEAD - 6)
    canvas.text(words("card.log"), head, 30, Colour.SILVER, Align.LEFT, weight=Weight.BLACK)
    for number, line in enumerate(log):
        row = Rect(rect.x + 8, rect.y + _HEAD + number * _ROW, rect.width - 16, _ROW - 6)
        canvas.panel(row, Colour.DUSK, 23)
        canvas.panel(row.part(14, 18).inset(0, 14), Colour.TEAL if line.good else Colour.RAISED, 9)
        colour = Colour.TEAL if line.good else Colour.PAPER
        room = row.part(46, 380 if line.helped else 540)
        taken = canvas.text(line.text, room, 30, colour, Align.LEFT)
        if line.helped:
            tag = Rect(taken.right + 14, row.y + 6, 146, row.height - 12)
            canvas.pill(words("card.helped"), tag, 26, Colour.VIOLET, Colour.NAVY)
        canvas.text(line.when, row.part(-238, 220), 28, Colour.MUTED, Align.RIGHT)
