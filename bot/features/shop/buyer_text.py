"""What a buyer writes for a reward that asks: telling it from the reward's name, and its limit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.shop import reward_names
from bot.features.shop.rewards import Reward
from bot.host.on_air.filter import clean
from bot.host.parse import without_courtesy
from config.text import fold, trim, unquoted
from games.turns import Refusal

MAX_TEXT = 200  # Characters.
FIELD = "text"  # Of the slash command.

_FIELD = re.compile(rf"(?:^| ){FIELD}: ")
_LABEL = re.compile(r"(\w+)[:：]\s*")
_SEPARATOR = re.compile(r"[-–—:=,]\s+")
_NAME_WORDS = 25  # No name has more.


@dataclass(frozen=True, slots=True)
class _Reading:
    reward: Reward
    name: str  # As it was typed.
    rest: str


def checked(text: str) -> str:
    """As it is kept: one line, with nothing unseen in it."""
    if (length := len(" ".join(text.split()))) > MAX_TEXT:
        raise Refusal("shop.text.too_long", most=MAX_TEXT, count=length)
    return clean(text)


def from_fields(rewards: Sequence[Reward], args: str) -> tuple[Reward, str]:
    """From a slash command, whose viewer may also have typed both into the first field."""
    labels = list(_FIELD.finditer(args))
    ends = [(label.start(), label.end()) for label in labels] + [(len(args), len(args))]
    for end, start in ends:  # A name may hold the label too.
        if reward_names.named(rewards, args[:end]):
            return reward_names.find(rewards, args[:end]), args[start:]
    if labels:
        raise reward_names.unclear(reward_names.alike(rewards, args[: labels[0].start()]))
    return split(rewards, args)


def split(rewards: Sequence[Reward], typed: str, field: str = FIELD) -> tuple[Reward, str]:
    """The reward and its text, which may be empty. Words that read in two ways are refused.

    A viewer may copy the slash command's label, which is `field` in their language.
    """
    readings = _readings(rewards, typed)
    if not readings:
        return reward_names.find(rewards, typed), ""
    meant = list(dict.fromkeys(each.reward for each in readings))
    if len(meant) > 1:
        raise _unclear(meant)
    reading = _where_the_name_ends(readings)
    rest = reading.rest
    if found := _SEPARATOR.match(rest):
        rest = rest[found.end() :]
    if (found := _LABEL.match(rest)) and fold(found[1]) in (FIELD, fold(field)):
        rest = rest[found.end() :]
    if (quoted := unquoted(rest)) != rest:
        return reading.reward, quoted
    if reward_names.NUMBER.fullmatch(number := fold(reading.name)):
        # "2 posters" may be a count, and "#2 Song" is how the shop lists it.
        named = [*reward_names.named(rewards, rest), *reward_names.named(rewards, rest.rstrip("s"))]
        if reading.reward in named and not rest.isdecimal():
            return reading.reward, ""
        if named and not number.startswith("#"):
            raise _unclear([reading.reward, named[0]])
    # A "please" is no answer, and the song "Sorry" can be put in quotes.
    return reading.reward, rest if without_courtesy(rest) else ""


def _readings(rewards: Sequence[Reward], typed: str) -> list[_Reading]:
    """Each start that names a reward, shortest first, from the first whose reward asks."""
    readings: list[_Reading] = []
    if any(reward.ask for reward in rewards):
        ends = [word.end() for word in re.finditer(r"\S+", typed)][:_NAME_WORDS]
        for end in ends:
            for reward in reward_names.named(rewards, typed[:end]):
                if readings or reward.ask:
                    readings.append(_Reading(reward, typed[:end], trim(typed[end:])))
    return readings


def _where_the_name_ends(readings: Sequence[_Reading]) -> _Reading:
    """After the whole name, or else after a part of it that the text doesn't seem to go on."""
    first, name = readings[0], reward_names.words_of(readings[0].reward.name)
    if whole := next((r for r in readings if reward_names.words_of(r.name) == name), None):
        return whole
    longer = [
        each for each in readings if without_courtesy(each.name) != without_courtesy(first.name)
    ]
    if longer and reward_names.words_of(longer[0].name)[-1:] == name[-1:]:
        return longer[0]  # "next song" for "Pick the next song".
    if longer:  # "pick a game" for "Pick a song".
        raise _unclear([first.reward])
    return first


def _unclear(meant: Sequence[Reward]) -> Refusal:
    """The first asks for text."""
    rewards = reward_names.listed(list(dict.fromkeys(meant)))
    return Refusal("shop.text.unclear", rewards=rewards, number=str(meant[0].id))
