"""The one reader of which reward somebody means. Points are spent on it, so it never guesses."""

import re
from collections.abc import Sequence

import regex

from bot.features.shop.rewards import Reward, RewardKind
from bot.host.parse import without_courtesy
from config.text import fold, unquoted
from games.turns import Refusal

NUMBER = re.compile(r"#?([0-9]{1,12})\.?")
_MAX_LISTED = 5
_LONGEST = 150  # Characters. No name is as long, even with a "please".
_LONG_WORD = 4  # Letters. A shorter word names a reward only if it is a third of the whole name.
_SHORT_WORD = 3
# With the signs that make another word of it, as in "C#" and "+5".
_WORD = regex.compile(r"[\w+#%$]+")
# They fit many names and tell none apart, or are likelier a question or a change of mind.
_SMALL_WORDS = regex.compile(
    "the|and|for|you|your|our|one|any|all|get|buy|not|with|from|this|that|some|more|next|what"
    "|help|list|info|shop|item|reward|something|stuff|cancel|stop|dont|none|nothing|never|how"
    "|los|las|una|uno|con|por|para|del|les|une|des|avec|pour|der|die|das|ein|eine|mit|und|fur"
    "|uma|com|het|een"
)


def find(rewards: Sequence[Reward], typed: str) -> Reward:
    found = named(rewards, typed)
    if len(found) == 1:
        return found[0]
    raise unclear(found or alike(rewards, typed))


def unclear(found: Sequence[Reward]) -> Refusal:
    """It offers those that may have been meant."""
    if len(found) > 1:
        return Refusal("shop.which", rewards=listed(found))
    if found:
        return Refusal("shop.unsure", number=str(found[0].id), reward=found[0].name)
    return Refusal("shop.no_reward")


def listed(found: Sequence[Reward]) -> str:
    return ", ".join(f"#{reward.id} {reward.name}" for reward in found[:_MAX_LISTED])


def named(rewards: Sequence[Reward], typed: str) -> list[Reward]:
    """By number, by the whole name, or by whole words of it that fit no other reward."""
    if len(typed) > _LONGEST:
        return []
    if number := NUMBER.fullmatch(fold(typed)):
        return [reward for reward in rewards if reward.id == int(number[1])]
    # The closest reading first: the shop may have both "Hug" and "Hug!".
    for text in (typed, unquoted(typed), without_courtesy(typed)):
        for read in (str, fold):
            wanted = read(text)
            if found := [reward for reward in rewards if read(reward.name) == wanted]:
                return found
    bare = without_courtesy(unquoted(typed))
    if NUMBER.fullmatch(fold(bare)):
        return named(rewards, bare)
    for words in (words_of(typed), words_of(bare)):
        if words and (found := [reward for reward in rewards if words_of(reward.name) == words]):
            return found
    found = alike(rewards, typed)
    return found if len(found) == 1 and _is_telling(words_of(bare), found[0]) else []


def alike(rewards: Sequence[Reward], typed: str) -> list[Reward]:
    """Those with words that start like these. That is enough to show one, and not to buy it."""
    wanted = " ".join(words_of(without_courtesy(typed[:_LONGEST])))
    if not wanted or NUMBER.fullmatch(wanted):
        return []
    return [
        reward
        for reward in rewards
        if f" {wanted}" in f" {' '.join(words_of(reward.name))}" or wanted == _skin(reward)
    ]


def _is_telling(words: list[str], reward: Reward) -> bool:
    name = words_of(reward.name)
    if words == [_skin(reward)]:
        return True
    telling = (word for word in words if not _SMALL_WORDS.fullmatch(word) and not word.isdigit())
    longest = max(map(len, telling), default=0)
    return f" {' '.join(words)} " in f" {' '.join(name)} " and (
        longest >= _LONG_WORD or longest == _SHORT_WORD >= len("".join(name)) / 3
    )


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text).replace("'", ""))


def _skin(reward: Reward) -> str | None:
    return reward.item if reward.kind is RewardKind.SKIN else None
