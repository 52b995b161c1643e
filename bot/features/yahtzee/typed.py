"""Yahtzee's moves and seats, read from what people type.

No move can be taken back, so what could mean two things is refused.
"""

import re

from config.errors import closest
from config.text import fold
from games.turns import Refusal
from games.yahtzee.game import DICE, Hold, Keep, Roll, Yahtzee
from games.yahtzee.scorecard import UPPER, Box

_NUMBER_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_ONLY_JOINERS = r"(?:[\s,;&+/.-]|and\b)*"
_DIGITS = re.compile(rf"[\s,:(\[]*((?:[0-9]{_ONLY_JOINERS})+)")
# A face named in words or after them, as in "3 sixes" or "all but the 2". A heart is not one.
_FACE = re.compile(
    r"(?<![\w<:])(?:x?[1-6](?:['’]?s)?|aces|ones|twos|threes|fours|fives|sixes)\b", re.IGNORECASE
)
_NAMED_FACE = re.compile(r"(?:ace|two|three|four|five|six)\b")  # Not the one of "one more".
_ONLY_SOME = {"but", "except", "apart", "other", "others", "else", "rest", "remaining"}
_SEATS = re.compile(r"([0-9]{1,2})(?![0-9]|[.,/-][0-9]|e[0-9])")

# Spellings without their spaces and punctuation.
_BOXES = {
    **{box.replace("_", ""): box for box in Box},
    **{
        spelling: box
        for (word, digit), box in zip(_NUMBER_WORDS.items(), UPPER, strict=True)
        for spelling in (word, digit, f"{digit}s")
    },
    **{
        f"{count}{kind}": box
        for counts, box in (
            (("3", "three"), Box.THREE_OF_A_KIND),
            (("4", "four"), Box.FOUR_OF_A_KIND),
        )
        for count in counts
        for kind in ("k", "x", "kind", "oak", "ofakind", "ofkind")
    },
    **{
        f"{size}{straight}": box
        for sizes, box in (
            (("small", "sm", "short", "low"), Box.SMALL_STRAIGHT),
            (("large", "lg", "long", "big", "high"), Box.LARGE_STRAIGHT),
        )
        for size in sizes
        for straight in ("", "str", "straight")
    },
    **dict.fromkeys(("ace", "aces"), Box.ONES),
    **dict.fromkeys(("fh", "full", "house"), Box.FULL_HOUSE),
    **dict.fromkeys(
        ("y", "yatzee", "yatzy", "yahtzy", "5k", "5ofakind", "fiveofakind"), Box.YAHTZEE
    ),
    "ss": Box.SMALL_STRAIGHT,
    "ls": Box.LARGE_STRAIGHT,
    "ch": Box.CHANCE,
}
_LONGEST_SPELLING = 4  # In words: "three of a kind".
_ENDS_OF_NAMES = ("straight", "kind", "ofkind", "ofakind")
_AFTER_A_COUNT = ("of", "in", "alike", "pair", "pairs", "point", "points", "straight")


def read_seats(args: str) -> int | None:
    """None if no number was given."""
    if not re.search(r"\w", args):
        return None
    found = _SEATS.match(fold(args))
    if not found or not 1 <= int(found[1]) <= Yahtzee.max_seats:
        raise Refusal("yahtzee.bad_seats")
    return int(found[1])


def read_keep(args: str) -> Keep:
    words = _words(args)
    if words[:1] in (["none"], ["nothing"], ["0"]):
        return Keep(())
    if _is_all(args):
        return Keep(None)
    faces = _digits(args)
    if not faces or not all(1 <= face <= 6 for face in faces):
        raise Refusal("yahtzee.bad_keep")
    if len(faces) > DICE:
        raise Refusal("yahtzee.too_many_dice")
    return Keep(tuple(sorted(faces)))


def read_hold(args: str, *, held: bool) -> Hold:
    if _is_all(args):
        return Hold(tuple(range(DICE)), held)
    numbers = _digits(args)
    if len(set(numbers)) < len(numbers):  # "3 3" are faces.
        raise Refusal("yahtzee.bad_position")
    return Hold(tuple(number - 1 for number in numbers), held)


def read_roll(args: str) -> Roll | Keep:
    args = fold(args)
    if _is_all(args):
        return Keep(())  # A plain roll would spare the dice that were kept before.
    if _starts_with_all(args) or _DIGITS.match(args) or _FACE.search(args):
        raise Refusal("yahtzee.bad_roll")
    return Roll()


def read_box(args: str) -> Box:
    words = _words(args)
    spellings = _spellings(words)
    if words[:1] in (["straight"], ["str"]):
        raise Refusal("yahtzee.which_box", first="small straight", second="large straight")
    exact = next((spelling for spelling in spellings if spelling in _BOXES), "")
    # A number may only begin a name, as in "three of a kidn", or count something: "4 twos".
    is_number = exact in _NUMBER_WORDS or exact.isdigit()
    if exact and not is_number:
        if _names_another(_BOXES[exact], words[spellings[exact] :]):
            raise Refusal("yahtzee.no_box")
        return _BOXES[exact]
    for spelling in spellings:
        if len(spelling) > 5 and (close := closest(spelling, _BOXES, 0.85)):
            return _BOXES[close]
    if exact and not any(w in _BOXES or w in _AFTER_A_COUNT for w in words[1:_LONGEST_SPELLING]):
        return _BOXES[exact]
    raise Refusal("yahtzee.no_box")


def _spellings(words: list[str]) -> dict[str, int]:
    """The first few words run together, and how many they are. The longest come first."""
    lengths = range(min(len(words), _LONGEST_SPELLING), 0, -1)
    return {"".join(words[:length]): length for length in lengths}


def _names_another(box: Box, rest: list[str]) -> bool:
    """Whether the words after a box's name point elsewhere, as in "full straight"."""
    return any(
        spelling in _ENDS_OF_NAMES or _BOXES.get(spelling, box) is not box
        for spelling in _spellings(rest)
        if len(spelling) > 1 and spelling not in _NUMBER_WORDS  # Those may be points, or chat.
    )


def _is_all(args: str) -> bool:
    return (
        _starts_with_all(args)
        and not _FACE.search(fold(args))
        and _ONLY_SOME.isdisjoint(_words(args))
    )


def _starts_with_all(args: str) -> bool:
    return _words(args)[:1] in (["all"], ["everything"])


def _words(args: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(args).replace("'", ""))


def _digits(args: str) -> list[int]:
    """The digits at the start, however they are separated. Other words may follow."""
    found = _DIGITS.match(args := fold(args))
    if not found:
        return []
    rest = args[found.end() :]
    has_suffix = found[1][-1].isdigit() and re.match(r"x|['’]?s\b", rest)
    if has_suffix or _NAMED_FACE.match(rest) or _FACE.search(rest):
        return []  # "2x6", "6s" and "3 sixes" don't say the faces one by one.
    return [int(digit) for digit in re.findall("[0-9]", found[1])]
