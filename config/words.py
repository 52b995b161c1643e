"""The message catalogue: every word that viewers see, in chat, in pictures and on the overlay.

`messages/en/cota.toml` holds the keys that start with `cota.`. A line is plain text with `{name}`
placeholders and nothing else, so a streamer's own wording can run no code.
"""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cache, cached_property, lru_cache

from babel.numbers import format_decimal
from babel.plural import PluralRule

from config.languages import ENGLISH, catalogue, locale_of
from config.phrases import PLACEHOLDER, translate
from config.settings.chat import OFF
from config.text import fold
from config.typed_words import TypedWords, typed_words

_MAX_CACHED_NUMBERS = 4096

_COMMAND = re.compile(r"(?<=\{prefix\})\w+")
_SENTENCE = re.compile(r".+?(?:[.!?](?:\s+|$)|[。！？।\n]\s*|$)", re.DOTALL)
# A command that a line teaches, and the words after it, of which the first may be its arguments.
TAUGHT = re.compile(r"(?<=\{prefix\})(?:[a-z]+|\{\w+\})(?: (?:[a-z0-9]+\b|\{(?!prefix)\w+\}))*")
# The placeholders whose values are words to type, and those whose values are the code's English.
_TYPED = frozenset(("command", "game", "action", "actions", "mode", "modes", "first", "second"))
_PHRASES = frozenset(("about", "expects", "problem", "detail"))


@cache
def default_lines(language: str = ENGLISH) -> Mapping[str, str]:
    """A line that the language lacks is said in English."""
    return lines_over(catalogue(ENGLISH), catalogue(language))


def lines_over(lines: Mapping[str, str], changed: Mapping[str, str]) -> Mapping[str, str]:
    """A changed line takes its twins' place too, or they would be said as they were."""
    twins = {
        twin: line
        for key, line in changed.items()
        for category in ("one", "many")
        if (twin := f"{key}_{category}") in lines
    }
    return {**lines, **twins, **changed}


@dataclass(frozen=True, eq=False)
class Words:
    """Call it with a key and that line's values. `{prefix}` is always filled in.

    Commands follow the community's renames: a word after `{prefix}`, `{command}` and `{game}`.
    A line has them in English in every language, and they are shown as `typed.toml` has them.
    A sentence that teaches a command which is turned off is left out, unless the line has no other.

    A line with a `{count}` may have a twin for each of the locale's plural categories in CLDR.
    English has one: its key ends in `_one`, and it is for a count of 1.
    """

    lines: Mapping[str, str] = field(default_factory=default_lines)
    prefix: str = "!"
    renames: Mapping[str, str] = field(default_factory=dict)  # As in `chat.commands`.
    locale: str = ENGLISH  # A language tag, such as `pt-BR`.
    more_names: Mapping[str, str] = field(default_factory=dict)  # Each with its declared word.

    def __call__(self, key: str, /, **values: object) -> str:
        count = values.get("count")
        # CLDR counts -1 as one, but a twin may spell its number out, as in "1 point".
        if isinstance(count, int | float) and 0 <= count < math.inf:
            twin = f"{key}_{plural_rule(self.locale)(count)}"
            if twin in self.lines:
                key = twin
        values["prefix"] = self.prefix
        line = self._line(key, values)
        if self.locale != ENGLISH:
            for name in values.keys() & _PHRASES:
                values[name] = self.phrase(str(values[name]))
            for name in values.keys() & (_TYPED - {"command", "game"}):
                values[name] = ", ".join(map(self.typed.name, str(values[name]).split(", ")))
        for name in values.keys() & {"command", "game"}:
            values[name] = self.renamed(str(values[name]))
        return PLACEHOLDER.sub(lambda found: self._text(values[found[1]]), line)

    def phrase(self, english: str) -> str:
        """A description or an error that the code has in English, in this language."""
        return english if self.locale == ENGLISH else translate(english, self.locale)

    @cached_property
    def typed(self) -> TypedWords:
        return typed_words(self.locale)

    def number(self, value: float) -> str:
        """As a line shows it: 1,234.5 in English, and 1.234,5 in German."""
        return _number(self.locale, value)

    def tenths(self, value: float) -> str:
        """With exactly one decimal and no grouping, for figures that are compared in a column."""
        return format_decimal(Decimal(f"{value:z.1f}"), "0.0", locale_of(self.locale))

    def renamed(self, command: str) -> str:
        """A command and its arguments as this community types them, without the prefix."""
        word, space, args = command.partition(" ")
        new = self.renames.get(word, OFF)
        if new in (OFF, word):
            new = self.typed.name(word)
            if self.meanings.get(fold(new), word) != word:  # An admin gave it to another command.
                new = word
        return f"{new}{space}{args and self.typed.shown(word, args)}"

    def is_off(self, command: str) -> bool:
        """Whether its word is left to other bots, or taken by a rename."""
        word = command.partition(" ")[0]
        return self.renames.get(word, OFF if self.meanings.get(word, word) != word else word) == OFF

    @cached_property
    def meanings(self) -> dict[str, str]:
        """Each name that an admin has given, folded, and the declared word that it stands for."""
        first = {new: old for old, new in self.renames.items() if new != OFF}
        return {fold(new): old for new, old in {**first, **self.more_names}.items()}

    @cached_property
    def for_slash(self) -> "Words":
        """For the answer to a slash command. Those can't be turned off."""
        on = {old: new for old, new in self.renames.items() if new != OFF}
        return self if on == self.renames else replace(self, renames=on)

    def _text(self, value: object) -> str:
        return _number(self.locale, value) if isinstance(value, int | float) else str(value)

    def _line(self, key: str, values: Mapping[str, object]) -> str:
        line = self.lines[key]
        if "{prefix}" not in line:
            return line
        if self.renames:
            game = str(values.get("game", ""))
            true = (
                sentence
                for sentence in _SENTENCE.findall(line)
                if not any(map(self.is_off, _COMMAND.findall(sentence.replace("{game}", game))))
            )
            line = "".join(true).rstrip() or line
        if self.locale == ENGLISH:
            return _COMMAND.sub(lambda word: self.renamed(word[0]), line) if self.renames else line

        def fill(found: re.Match[str]) -> str:
            return str(values.get(found[1], found[0])) if found[1] in _TYPED else found[0]

        return TAUGHT.sub(lambda taught: self.renamed(PLACEHOLDER.sub(fill, taught[0])), line)

    def under(self, area: str) -> dict[str, str]:
        """The lines whose keys start with `area`, for a page that fills them in itself."""
        return {
            key.removeprefix(f"{area}."): self._line(key, {}).replace("{prefix}", self.prefix)
            for key in self.lines
            if key.startswith(f"{area}.")
        }


@cache
def plural_rule(locale: str) -> PluralRule:
    # CLDR has "0 ponto" for Brazil, where people say "0 pontos", as in Portugal.
    return locale_of("pt-PT" if locale == "pt-BR" else locale).plural_form


# Babel takes longer over one number than the rest of a line takes, and most numbers come again.
@lru_cache(maxsize=_MAX_CACHED_NUMBERS)
def _number(locale: str, value: float) -> str:
    digits = f"{value:z.15g}"  # Without a float's noise, or the sign of -0.
    if "e" in digits or not math.isfinite(value):
        return digits  # Written out, it could be hundreds of digits long.
    return format_decimal(Decimal(digits), locale=locale_of(locale), decimal_quantization=False)
