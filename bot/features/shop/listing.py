"""Listing the rewards, in chat and while a name is being typed."""

import math
import re
from collections.abc import Sequence

from bot.features.shop.rewards import Reward, listed
from bot.features.shop.wording import terms
from bot.model.command import Call
from bot.model.community import Community
from bot.store.database import Database
from config.text import fold
from config.words import Words

STREAM_PAGE = 5
PAGE = re.compile(r"page ?([0-9]{1,4})")  # In folded text.


def entry(reward: Reward, words: Words, *, whole: bool = False) -> str:
    said = terms(reward, words, whole=whole)
    return words("shop.entry", number=str(reward.id), reward=reward.name, terms=said)


def listing(
    call: Call, rewards: Sequence[Reward], page: int = 1, *, whole: bool = False
) -> list[str]:
    """All of them, but in a stream's chat only as many as a message has room for."""
    length = STREAM_PAGE if call.message.traits.on_stream else len(rewards)
    pages = math.ceil(len(rewards) / length)
    page = max(1, min(page, pages))
    lines = [
        entry(reward, call.words, whole=whole)
        for reward in rewards[(page - 1) * length : page * length]
    ]
    return lines + [call.words("shop.more", page=page + 1)] * (page < pages and call.works("shop"))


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
        return [(name, name) for name in names if fold(typed) in fold(name)]
