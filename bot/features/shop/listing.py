"""Finding the reward that somebody means, and listing them all."""

import math
import re
from collections.abc import Sequence

from bot.features.shop.rewards import Reward, listed
from bot.features.shop.wording import terms
from bot.model.command import Call
from bot.model.community import Community
from bot.store.database import Database
from config.words import Words
from games.turns import Refusal

STREAM_PAGE = 5
_LONGEST = 100  # Characters read. No name is as long.
PAGE = re.compile(r"page\s*([0-9]{1,4})", re.IGNORECASE)
NUMBER = re.compile(r"#?([0-9]{1,12})\.?")
# No other words: "!buy 2 posters" must not spend points on the reward numbered 2.
_FLOURISH = re.compile(r"(?:\W|\b(?:please|pls|plz|thanks)\b)*+$")


def find(rewards: Sequence[Reward], typed: str) -> Reward:
    found = fitting(rewards, typed)
    if len(found) > 1:
        raise Refusal("shop.which", rewards=", ".join(f"#{r.id} {r.name}" for r in found[:5]))
    if not found:
        raise Refusal("shop.no_reward")
    return found[0]


def fitting(rewards: Sequence[Reward], typed: str) -> list[Reward]:
    """By number, by name, or else by the start of words in the name."""
    wanted = " ".join(typed[:_LONGEST].strip("\"'“” ").casefold().split())
    return _called(rewards, wanted) or _called(rewards, _FLOURISH.sub("", wanted))


def _called(rewards: Sequence[Reward], wanted: str) -> list[Reward]:
    if number := NUMBER.fullmatch(wanted):
        return [reward for reward in rewards if reward.id == int(number[1])]
    return [reward for reward in rewards if reward.name.casefold() == wanted] or [
        reward for reward in rewards if wanted and f" {wanted}" in f" {reward.name.casefold()}"
    ]


def entry(reward: Reward, words: Words) -> str:
    return words(
        "shop.entry", number=str(reward.id), reward=reward.name, terms=terms(reward, words)
    )


def listing(call: Call, rewards: Sequence[Reward], page: int = 1) -> list[str]:
    """All of them, but in a stream's chat only as many as a message has room for."""
    length = STREAM_PAGE if call.message.traits.on_stream else len(rewards)
    pages = math.ceil(len(rewards) / length)
    page = max(1, min(page, pages))
    lines = [entry(reward, call.words) for reward in rewards[(page - 1) * length : page * length]]
    return lines + [call.words("shop.more", page=page + 1)] * (page < pages)


class Suggestions:
    """The names of each community's rewards, for while one is being typed."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._names: dict[int, list[str]] = {}

    async def load(self, community: Community) -> None:
        self._names[community.id] = [reward.name for reward in await listed(self._db, community.id)]

    def complete(
        self, community: Community, typed: str, _: dict[str, str]
    ) -> list[tuple[str, str]]:
        names = self._names[community.id]
        return [(name, name) for name in names if typed.casefold() in name.casefold()]
