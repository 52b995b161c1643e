"""A language's own words for commands, their actions and their arguments.

The code knows the English words alone. What is typed is turned into them before a command sees
it, and what a message teaches is turned from them.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import cast

import regex

from config.languages import ENGLISH, TYPED, catalogue, read_file
from config.settings.event import MODES
from config.text import fold
from games.yahtzee.scorecard import Box

# The lines that show a thing's name, which can therefore be typed as well.
TITLES = {
    **{box.value.replace("_", " "): f"yahtzee.box.{box.value}" for box in Box},
    **{name: f"{name}.title" for name in (*MODES, "cota", "blackjack")},
    **{team: f"tug.sides.colours.{team}" for team in ("red", "blue")},
    **{level: f"table.rival.{level}" for level in ("easy", "normal", "perfect")},
    **{period: f"scores.period.{period}" for period in ("today", "month", "all")},
}
ARGUMENTS = (
    *TITLES,
    *("laser", "bomb", "left", "right", "up", "down", "middle", "auto", "none", "streamer"),
    *("on", "off", "stop", "yesterday", "page", "points", "season", "giveaway", "daily"),
    *("seconds", "minutes", "players", "and", "please"),
)
# These take names or free text, which must stay as typed. Each has the few words that it knows.
_FREE_TEXT: Mapping[str, Collection[str]] = {
    **dict.fromkeys(("admin", "mod", "buy", "link", "join", "profile", "rewards"), ()),
    **dict.fromkeys(("giveaway start", "yahtzee join"), ()),
    **dict.fromkeys(("mod panic", "mod show", "skin"), ("on", "off")),
    **dict.fromkeys(("admin reset", "mod end"), ("all",)),
    "shop": ("page",),
}
MAX_READ = 100  # Characters of a command's arguments.
MAX_PARTS = 5  # Of one name.
# A number is a part of its own, since Japanese puts no space after one.
PART = regex.compile(r"[@＠]\S+|[\p{L}\p{M}]+|\d+")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_DRAWN_OUT = "ーっッw"  # As in うてー. The w is laughter.
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def spellings(name: str) -> set[str]:
    """Folded and without spaces or signs, as names are looked up."""
    forms = (name, name.lower().translate(_UMLAUTS))
    return {"".join(PART.findall(fold(form))) for form in forms}


class TypedWords:
    def __init__(self, language: str) -> None:
        self.names: dict[str, list[str]] = {}  # By the English word. Messages teach the first.
        self.options: dict[str, str] = {}  # The fields of slash commands.
        for key, names in read_file(language, TYPED).items():
            table, _, word = key.partition(".")
            if table == "options":
                self.options[word] = str(names)
            else:
                self.names[word] = [*cast(list[str], names)]
        self._language = language
        self.in_english = lru_cache(maxsize=1024)(self._in_english)  # A crowd types the same few.

    @cached_property
    def meanings(self) -> dict[str, list[str]]:
        """Made on first need: Discord asks every language for its names, but few for these."""
        lines = {} if self._language == ENGLISH else catalogue(self._language)
        titles = [(word, lines[key]) for word, key in TITLES.items() if key in lines]
        meanings: dict[str, list[str]] = {}
        for word, name in (*((w, n) for w, names in self.names.items() for n in names), *titles):
            for spelling in spellings(name):
                meanings.setdefault(spelling, []).append(word)
        return meanings

    def name(self, word: str) -> str:
        return next(iter(self.names.get(word, ())), word)

    def meant(self, folded: str) -> Sequence[str]:
        """The English words that it may stand for. The caller knows which of them it takes."""
        return self.meanings.get(folded, ())

    def parted(self, folded: str) -> tuple[str, str] | None:
        """A word of ours and what follows it with no space, as Japanese is typed: キープ66.

        What follows must be ours too, or a number, since 参加方法 may be another bot's command.
        """
        if not _UNSPACED.match(folded) or len(folded) > MAX_READ or folded in self.meanings:
            return None
        for end in range(len(folded) - 1, 0, -1):
            if (word := folded[:end]) in self.meanings:
                for rest in (folded[end:], folded[end:].rstrip(_DRAWN_OUT)):
                    if not rest or rest.isdecimal() or rest in self.meanings:
                        return word, rest
        return None

    def shown(self, command: str, args: str) -> str:
        """A command's arguments in this language, as far as the first word that is none of ours."""
        if (spaced := args.replace("_", " ")) in self.names:  # As a button has a box.
            args = spaced
        words, shown = args.split(" "), list[str]()
        known = _known(f"{command} {words[0]}")
        while words:
            size = next((n for n in (4, 2, 1) if " ".join(words[:n]) in self.names), 0)
            word = " ".join(words[: size or 1])
            if not (word.isdecimal() or (size and (not shown or known is None or word in known))):
                break
            shown.append(self.name(word))
            del words[: size or 1]
        return " ".join(shown + words)

    def _in_english(self, command: str, args: str) -> str:
        """`command` is as declared, with its action. What isn't known stays as it was typed."""
        known, parts = _known(command), list(PART.finditer(args, 0, MAX_READ))
        folded = [fold(part[0]) for part in parts]
        text, done, at = "", 0, 0
        while at < len(parts):
            size, word = self._longest(folded[at : at + MAX_PARTS], known)
            if word and (at or word != "and"):  # Spanish "y" alone is short for Yahtzee.
                text += f"{args[done : parts[at].start()]} {word} "
                done = parts[at + size - 1].end()
            elif known is not None and not folded[at].isdecimal():
                return args  # A name that merely has one of our words in it.
            at += size
        return " ".join((text + args[done:]).split()) if done else args

    def _longest(self, parts: list[str], known: Collection[str] | None) -> tuple[int, str]:
        for size in range(len(parts), 0, -1):
            for word in self.meant("".join(parts[:size])):
                if word in (ARGUMENTS if known is None else known):
                    return size, word
        return 1, ""


def _known(command: str) -> Collection[str] | None:
    """None if all of its arguments are words of ours."""
    return _FREE_TEXT.get(command, _FREE_TEXT.get(command.partition(" ")[0]))


@cache
def typed_words(language: str) -> TypedWords:
    return TypedWords(language)
