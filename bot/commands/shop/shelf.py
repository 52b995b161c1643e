"""Finding the reward that somebody means, and listing them all."""

import math
import re
from collections.abc import Sequence

from bot.host.command import Call
from bot.host.community import Community
from bot.host.shop.notices import terms
from bot.store.players import Platform
from bot.store.shop import Reward
from config.words import Words
from games.turns import Refusal

TWITCH_PAGE = 5
PAGE = re.compile(r"page\s*([0-9]{1,4})", re.IGNORECASE)
NUMBER = re.compile(r"#?([0-9]{1,12})\.?")


def find(rewards: Sequence[Reward], typed: str) -> Reward:
    """By its number, its name, or the start of words that only its name has."""
    wanted = " ".join(typed.strip("\"'“” ").casefold().split())
    if number := NUMBER.fullmatch(wanted):
        found = [reward for reward in rewards if reward.id == int(number[1])]
    else:
        found = [reward for reward in rewards if reward.name.casefold() == wanted] or [
            reward for reward in rewards if wanted and f" {wanted}" in f" {reward.name.casefold()}"
        ]
    if len(found) > 1:
        raise Refusal("shop.which", rewards=", ".join(f"#{r.id} {r.name}" for r in found[:5]))
    if not found:
        raise Refusal("shop.no_reward")
    return found[0]


def entry(reward: Reward, words: Words) -> str:
    return words(
        "shop.entry", number=str(reward.id), reward=reward.name, terms=terms(reward, words)
    )


def listing(call: Call, rewards: Sequence[Reward], page: int = 1) -> list[str]:
    """All of them, but on Twitch only as many as a message has room for."""
    length = TWITCH_PAGE if call.message.channel.platform is Platform.TWITCH else len(rewards)
    pages = math.ceil(len(rewards) / length)
    page = max(1, min(page, pages))
    lines = [entry(reward, call.words) for reward in rewards[(page - 1) * length : page * length]]
    return lines + [call.words("shop.more", page=page + 1)] * (page < pages)


def complete(community: Community, typed: str, _: dict[str, str]) -> list[tuple[str, str]]:
    return [(name, name) for name in community.reward_names if typed.casefold() in name.casefold()]
