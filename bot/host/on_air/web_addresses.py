"""Finding web addresses in a line, however they are disguised."""

import re
import tomllib
from collections.abc import Iterable
from importlib.resources import files

from bot.host.on_air.lookalikes import as_latin
from bot.host.on_air.word_lists import WordList


def _either(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(re.escape(as_latin(word)) for word in words) or '(?!)'})"


_DATA = tomllib.loads((files("config") / "web_addresses.toml").read_text(encoding="utf-8"))
_ENDING = _either(_DATA["endings"])
_BEFORE_A_PATH = _either(_DATA["endings"] + _DATA["endings_before_a_path"])
# Each form starts at its sign and looks behind, so that a search can skip the letters between.
_FORMS = (
    r":(?<=[a-z].)/[/\\]",
    r"www(?<!\w...) ?(?:\.|dot) ?\w",
    r"\.(?<=\d.)\d{1,3}(?:\.\d{1,3}){2}",
    rf"\.(?<=[^\W_].)(?:[a-z]{{2}}|{_either(_DATA['endings_in_other_scripts'])})",
    r"。(?<=[a-z\d].)[a-z]{2}",
    rf" (?<=\w.)(?:\. ?|dot ){_ENDING}\b",
    *(rf"\{sign}(?:(?<=\w.)|(?<=\w .)) ?(?:\.|dot) ?[)\]}}] ?{_ENDING}\b" for sign in "([{"),
    # A path alone isn't enough, as in "hi, she/her".
    rf"\.(?:(?<=\w.)|(?<=\w .)) ?{_BEFORE_A_PATH}/[a-z]",
    rf",(?:(?<=\w.)|(?<=\w .) ?){_BEFORE_A_PATH}/[a-z]",
    *(rf"{_either([site])} {_BEFORE_A_PATH}/[a-z]" for site in _DATA["sites"]),
    r"[.·•](?<=\w.)c[o0]m\b",
    r",(?<=\w .)c[o0]m\b",
    r"(?:\.(?<=\w.) |,(?<=\w.))c[o0]m\b(?! \w)",
)
_ADDRESS = re.compile("|".join(_FORMS))
_DOTTED_NAME = re.compile(rf"(?!www)[\w ]+(?:\.(?!{_ENDING}\b)\w{{3}}[\w ]*)+")
_PUNCTUATION = "!?.,:;()\"'"


def is_dotted_name(name: str) -> bool:
    """Whether it is a name such as anna.smith, which only looks like a web address."""
    return bool(_DOTTED_NAME.fullmatch(as_latin(name)))


class WebAddresses:
    def __init__(self, words: WordList, allowed: Iterable[str]) -> None:
        self._after_a_comma = re.compile(
            rf"(?:\.(?<=\w.) |,(?<=\w.))(?!{_either(words.not_endings)})"
            rf"{_either(words.endings_after_a_comma)}\b"
        )
        self._slip = re.compile(
            rf"(?<![\w./-]){_either(words.before_a_slip)}\.{_either(words.after_a_slip)}"
            r"(?![\w/-]|\.\w)"
        )
        self._allowed = frozenset(as_latin(entry) for entry in allowed if "." in entry)

    def is_in(self, plain: str) -> bool:
        """`plain` is a line as `as_latin` gives it."""
        if not self._is_in(plain):
            return False
        # Only a whole word is allowed, so that "example.com.other.test" is not let in with it.
        words = (self._without_dots_if_allowed(word) for word in plain.split(" "))
        return self._is_in(self._slip.sub(" ", " ".join(words)))

    def _is_in(self, plain: str) -> bool:
        return bool(_ADDRESS.search(plain) or self._after_a_comma.search(plain))

    def _without_dots_if_allowed(self, word: str) -> str:
        address = word.strip(_PUNCTUATION)
        return word.replace(address, "x") if address in self._allowed else word
