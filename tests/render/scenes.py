"""Every screen, in the states and with the names that are hardest to lay out."""

from dataclasses import replace

from games.cards import ACE, DECK, KING, QUEEN, Card, Suit
from games.cota import Answer, Cota, CotaState
from games.yahtzee.daily import RoundMark
from games.yahtzee.game import Scored, YahtzeeView
from games.yahtzee.scorecard import BOXES, Box, Scorecard
from render import barrage, cota, daily, yahtzee
from render.picture import Name
from render.stats import Ranking

NAMES = (
    Name("Zoë", "zoe"),
    Name("Александра", "sasha"),
    Name("さくら桜", "sakura"),
    Name("W" * 32, "wide"),
    Name("🎲🎲🔥", "dice_goblin"),
    Name("שלום עולם", "shalom"),
    Name("김민준", "minjun"),
    Name("简体玩家", "jianti"),
    Name("𝓕𝓪𝓷𝓬𝔂 ✨", "fancy"),
    Name("محمد علي", "mohammed"),
)
ROW = (
    Card(QUEEN, Suit.HEARTS),
    Card(4, Suit.CLUBS),
    Card(10, Suit.DIAMONDS),
    Card(ACE, Suit.SPADES),
)
RIGHT = (Answer.RED, Answer.UNDER, Answer.INSIDE, Answer.SPADES)
FULL = Scorecard((3, 6, 9, 12, 15, 18, 22, 24, 25, 30, 40, 50, 21), 100)
BEST = Scorecard((5, 10, 15, 20, 25, 30, 30, 30, 25, 30, 40, 50, 30), 1200)


def cota_view(*answers, top=ROW, size=52):
    rules = Cota()
    state = CotaState((*top, *(card for card in DECK if card not in top))[:size])
    for answer in answers:
        state = rules.apply(state, answer)
    return rules.view(state)


def scorecard(seat, filled):
    boxes = list(FULL.boxes)
    boxes[seat % 6] = 0 if seat else boxes[0]
    boxes[-1] -= seat
    kept = {(seat + 5 * step) % len(BOXES) for step in range(filled)}
    return Scorecard(tuple(score if at in kept else None for at, score in enumerate(boxes)))


def mid_game(seats, seat=0, **changes):
    cards = tuple(scorecard(at, 7 if at < seat else 6) for at in range(seats))
    view = YahtzeeView(cards, seat, (3, 5, 3, 1, 3), (True, False, True, False, True), 1)
    return replace(view, **changes)


def finished(*cards, gone=()):
    return YahtzeeView(cards, None, (6,) * 5, (True,) * 5, 0, gone)


def screens(words, names=NAMES):
    left = Cota().view(Cota().leave(CotaState(DECK), 0))
    tie = (Card(KING, Suit.HEARTS), Card(KING, Suit.SPADES))
    ends = [scorecard(seat, 13) for seat in range(10)]
    news = Scored(0, Box.FIVES, (5, 5, 5, 1, 2), 15, 0, 0)
    top = [(name, 30 - 3 * at, 1350 - 140 * at) for at, name in enumerate(names)]
    best = Ranking("Yesterday's best", [(name, "312") for name in names[:3]])
    marks = (*RoundMark,) * 4 + (RoundMark.MORE,)
    card = daily.DailyCard(names[0], "Sep 30, 2027", 198, marks, False, 1, "Steady Bot")
    return {
        "cota-welcome": cota.welcome(words),
        "cota-first": cota.board(cota_view(), names[0], words),
        "cota-fourth": cota.board(cota_view(*RIGHT[:3]), names[3], words),
        "cota-wrong": cota.board(cota_view(*RIGHT[:3], Answer.DIAMONDS), names[1], words),
        "cota-tie": cota.board(cota_view(Answer.RED, Answer.OVER, top=tie), names[2], words),
        "cota-win": cota.board(cota_view(*RIGHT), names[4], words),
        "cota-lose": cota.board(cota_view(Answer.BLACK, size=1), names[5], words),
        "cota-left": cota.board(left, names[9], words),
        "lobby-4": yahtzee.lobby(names[:2], 4, words),
        "lobby-10": yahtzee.lobby(names[:9], 10, words),
        "turn-1": yahtzee.board(mid_game(1, rolls_left=0, held=(True,) * 5), names[:1], words),
        "turn-4": yahtzee.board(mid_game(4, 1, last=news), names[:4], words),
        "turn-7": yahtzee.board(mid_game(7, 5, gone=(3,)), names[:7], words),
        "turn-10": yahtzee.board(mid_game(10, 3, gone=(1, 4)), names, words),
        "final-1": yahtzee.board(finished(BEST), names[3:4], words),
        "final-tie": yahtzee.board(finished(FULL, ends[1], BEST, BEST), names[:4], words),
        "final-10": yahtzee.board(finished(*ends, gone=(3,)), names, words),
        "final-nobody": yahtzee.board(finished(scorecard(0, 3), gone=(0,)), names[:1], words),
        "daily": daily.invitation("Sep 30, 2027", None, words),
        "daily-best": daily.invitation("Sep 30, 2027", best, words),
        "daily-won": daily.result(replace(card, score=1575, has_won=True, streak=365), words),
        "daily-lost": daily.result(card, words),
        "barrage-down": barrage.results("down", 100_000, 12_345_670, top, words),
        "barrage-escaped": barrage.results("escaped", 2, 30, top[3:5], words),
        "barrage-untouched": barrage.results("untouched", 1, 0, [], words),
    }
