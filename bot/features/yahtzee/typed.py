"""Yahtzee's moves and seats, read from what people type.

No move can be taken back, so what could mean two things is refused.
"""

import re
from itertools import product

from bot.host.tables.chatter import meant, readings, unpunctuated
from games.turns import Refusal
from games.yahtzee.game import DICE, Hold, Keep, Roll, Yahtzee
from games.yahtzee.scorecard import UPPER, Box

_NONE = ("none", "nothing", "0")
_ALL = ("all", "everything", "all five", "all dice", "all the dice", "all of them", "them all")
_THE_REST = ("", "dice", "the dice", "them", "rest", "the rest", "one more", "one more time")
_JOINER = r"(?:[\s,、・;&+/.-]|and\b)"
_DIGITS = re.compile(rf"(?:[\s,(\[]|: )*([0-9](?:{_JOINER}*[0-9])*)[^\w+<>≤≥]*")  # Not "4+".
_LIST_WITH_DASHES = re.compile(r"[0-9](?:-[0-9]){2,}")
_RANGE = re.compile(r"([0-9])\s*(?:-|\.\.)[\s.-]*(?=([0-9]))")
_SEATS = re.compile(r"([0-9]{1,2})(?: ?(?:players?|seats?|people|p))?\W*")

_NUMBERS = ("one", "two", "three", "four", "five", "six")
_BEFORE_A_BOX = r"(?:(?:in|into|on|as|my|the|a) )*"
_POINTS = r"(?: for)?(?: [0-9]+)+(?: points?| pts)?"
_BOX = re.compile(rf"{_BEFORE_A_BOX}(.{{1,30}}?)(?: box)?({_POINTS})?")


def _slips(word: str) -> list[str]:
    """The word, also with a letter left out, doubled or swapped. Another letter is another word."""
    parts = [(word[:at], word[at], word[at + 1 :]) for at in range(1, len(word))]
    return [
        word,
        *(start + end for start, _, end in parts),
        *(start + letter * 2 + end for start, letter, end in parts),
        *(start + end[:1] + letter + end[1:] for start, letter, end in parts),
    ]


def _glued(*parts: list[str]) -> list[str]:
    return ["".join(words) for words in product(*parts)]


_KIND, _HOUSE = _slips("kind"), _slips("house")
_STRAIGHT = ["str", "strait", *_slips("straight")]
_SMALL, _LARGE = ["sm", *_slips("small")], ["lg", *_slips("large")]
_ALIKE = ["k", "x", "oak", *_glued(["", "of", "ofa"], _KIND)]
# Without their spaces and punctuation.
_SPELLINGS = {
    **{
        box: [box.value, word, f"{face}", f"{face}s"]
        for face, (box, word) in enumerate(zip(UPPER, _NUMBERS, strict=True), 1)
    },
    Box.THREE_OF_A_KIND: _glued(["3", "three"], _ALIKE),
    Box.FOUR_OF_A_KIND: _glued(["4", "four"], _ALIKE),
    Box.FULL_HOUSE: ["fh", "full", "house", *_glued(_slips("full"), _HOUSE)],
    Box.SMALL_STRAIGHT: ["ss", "sm", "small", *_glued([*_SMALL, "short", "low"], _STRAIGHT)],
    Box.LARGE_STRAIGHT: ["ls", "lg", "large", *_glued([*_LARGE, "long", "big", "high"], _STRAIGHT)],
    Box.YAHTZEE: [
        *("y", "yatzy", "yahtzy", "yatzi", "yahtsee", "5k"),
        *_slips("yahtzee"),
        *_glued(["5", "five"], ["", "of", "ofa"], _KIND),
    ],
    Box.CHANCE: ["ch", *_slips("chance")],
}
BOX_NAMES = {name: box for box, names in _SPELLINGS.items() for name in names}
BOX_NAMES |= dict.fromkeys(("ace", "aces"), Box.ONES)

# The start of a vote that can bear on its move. A vote can be changed, so the rest is ignored.
_MORE = rf"(?:\W+(?:{'|'.join((*UPPER, *_NUMBERS))}|aces|but|except|x ?[1-6])\b)?"
KEEP_GIST = re.compile(
    rf"\W*(?:[1-6]\b(?:{_JOINER}+[1-6]\b){{1,4}}|[1-6](?:{_JOINER}*[1-6]){{0,4}}\b|\w+)"
    rf"(?:'s)?{_MORE}|",
    re.IGNORECASE,
)
ROLL_GIST = re.compile(
    rf"\W*(?:all|everything|none|nothing|(?:the )?(?:[0-6]s?|{'|'.join(UPPER)}))\b{_MORE}|",
    re.IGNORECASE,
)
_GOES_ON = ["of", "a", "in", "k", "x", "oak", "pairs?", *UPPER, *_KIND, *_HOUSE, *_STRAIGHT]
BOX_GIST = re.compile(
    rf"\W*{_BEFORE_A_BOX}(?:(?:chance|yahtzee|{'|'.join(UPPER)})\b"
    rf"|[\w']*(?:[\s-]+(?=[a-z])(?:{'|'.join(dict.fromkeys(_GOES_ON))})\b){{0,3}})",
    re.IGNORECASE,
)


def read_seats(args: str) -> int | None:
    """None if no number was given."""
    if not meant(args):
        return None
    found = next(filter(None, map(_SEATS.fullmatch, readings(args))), None)
    if not found or not 1 <= int(found[1]) <= Yahtzee.max_seats:
        raise Refusal("yahtzee.bad_seats")
    return int(found[1])


def read_keep(args: str) -> Keep:
    if (said := meant(args)) in _NONE:
        return Keep(())
    if said in _ALL:
        return Keep(None)
    faces = _digits(args)
    if not faces or not all(1 <= face <= 6 for face in faces):
        raise Refusal("yahtzee.bad_keep")
    if len(faces) > DICE:
        raise Refusal("yahtzee.too_many_dice")
    return Keep(tuple(sorted(faces)))


def read_hold(args: str, *, held: bool) -> Hold:
    if meant(args) in _ALL:
        return Hold(tuple(range(DICE)), held)
    numbers = _digits(args.replace("#", " "))
    if len(set(numbers)) < len(numbers):  # "3 3" are faces.
        raise Refusal("yahtzee.bad_position")
    return Hold(tuple(number - 1 for number in numbers), held)


def read_roll(args: str) -> Roll | Keep:
    if (said := meant(args)) in _ALL:
        return Keep(())  # A plain roll would spare the dice that were kept before.
    if said not in _THE_REST:
        raise Refusal("yahtzee.roll_none" if said in _NONE else "yahtzee.bad_roll")
    return Roll()


def read_box(args: str) -> Box:
    for text in readings(args):
        if not (found := _BOX.fullmatch(unpunctuated(text))):
            continue
        name = found[1].replace(" ", "")
        if name in _STRAIGHT:
            raise Refusal("yahtzee.which_box", first="small straight", second="large straight")
        # A number beside another, or with a sign, may be dice or points: "4 4", "+6".
        is_unclear = (name.isdecimal() or name in _NUMBERS) and (found[2] or text[0] in "+-")
        if name in BOX_NAMES and not is_unclear:
            return BOX_NAMES[name]
    raise Refusal("yahtzee.no_box")


def _digits(args: str) -> list[int]:
    """Single digits, however they are separated. None of them if that could be a range: "2-4"."""
    found = next(filter(None, map(_DIGITS.fullmatch, readings(args))), None)
    if not found:
        return []
    has_gap = any(abs(int(first) - int(last)) > 1 for first, last in _RANGE.findall(found[1]))
    if has_gap and not _LIST_WITH_DASHES.fullmatch(found[1]):
        return []
    return [int(digit) for digit in re.findall("[0-9]", found[1])]
