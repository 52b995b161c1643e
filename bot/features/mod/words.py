"""`!mod block` and `unblock`.

Mods have a list of their own. An admin's may hold what mods shouldn't read, such as a home address.
"""

import asyncio
import re

from bot.host.communities import Communities
from bot.host.on_air.filter import clean, is_fit
from bot.host.on_air.moderation import OnAirs
from bot.model.command import Call, Command, Option
from bot.model.community import Community
from bot.model.message import MAX_TEXT, Via
from bot.model.reply import Reply
from config.settings.lists import entries
from config.text import fold
from games.turns import Refusal

KEY = "barrage.mod_words"
MAX_WORDS = 500
MAX_LENGTH = 60  # Characters. Each must fit in a button that unblocks it.

# Only these: a sign or an emoji may be what is to be blocked.
_COURTESY = re.compile(r"[\s,]+(?:please|pls|plz)[\s.!]*\Z", re.IGNORECASE)


class BlockedWords:
    def __init__(self, communities: Communities, on_air: OnAirs) -> None:
        self._communities = communities
        self._on_air = on_air
        self._editing = asyncio.Lock()  # Or of two mods' words at once, one would be lost.

    def declare(self) -> tuple[Command, ...]:
        about = "A word or a phrase, or several with commas between"
        return (
            Command(
                "block",
                "Keep a word off the overlay, from now on and at once",
                self.block,
                options=(Option("words", about, required=True),),
                needs_reply=False,
            ),
            Command(
                "unblock",
                "Take back a word that a mod has blocked",
                self.unblock,
                options=(Option("words", about, required=True, complete=_blocked),),
                needs_reply=False,
            ),
        )

    async def block(self, call: Call) -> list[Reply]:
        community, given = call.community, _read(call, "block")
        if any(len(word) > MAX_LENGTH for word in given.values()):
            raise Refusal("mod.block.too_long", most=MAX_LENGTH)
        allowed, language = community.settings.barrage.allowed_words, community.words.locale
        wanted = tuple(given.values())
        if any(is_fit(clean(word), wanted, allowed, language=language) for word in wanted):
            raise Refusal("mod.block.allowed")
        async with self._editing:
            old = _listed(community)
            if not (new := [word for folded, word in given.items() if folded not in old]):
                raise Refusal("mod.block.already")
            if len(old) + len(new) > MAX_WORDS:
                raise Refusal("mod.block.full", most=MAX_WORDS)
            await self._save(call, "block", [*old.values(), *new])
        lines = [_done(call, "block", new)]
        lines += [call.words("admin.one_phrase")] * any(" " in word for word in new)
        return [Reply(" ".join(lines))]

    async def unblock(self, call: Call) -> list[Reply]:
        community, given = call.community, _read(call, "unblock")
        async with self._editing:
            old = _listed(community)
            if fold(call.args) in old:  # It may end in what would be a courtesy.
                given = {fold(call.args): call.args}
            if not given.keys() <= old.keys():
                raise Refusal("mod.unblock.not_listed")
            await self._save(call, "unblock", [old[each] for each in old if each not in given])
        lifted = [old[folded] for folded in given]
        is_shown = all(self._on_air[community].is_fit(clean(word)) for word in lifted)
        lines = [
            _done(call, "unblock", lifted),
            *[call.words("mod.unblock.still")] * (not is_shown),
        ]
        return [Reply(" ".join(lines))]

    async def _save(self, call: Call, action: str, words: list[str]) -> None:
        # The log may be read out in chat, so it doesn't have the words.
        entry = call.audit(f"mod {action}")
        await self._communities.change(call.community, {KEY: tuple(words)}, entry)


def _read(call: Call, action: str) -> dict[str, str]:
    """Each as typed, by its folded form."""
    if len(call.message.text) > MAX_TEXT:  # Its end has been cut off.
        raise Refusal("mod.block.too_long", most=MAX_LENGTH)
    if not (given := entries([_COURTESY.sub("", call.args)])):
        raise Refusal("mod.block.usage", action=action)
    return {fold(word): word for word in given}


def _listed(community: Community) -> dict[str, str]:
    return {fold(word): word for word in community.settings.barrage.mod_words}


def _done(call: Call, action: str, words: list[str]) -> str:
    """The bot must not be the one to say them where viewers read."""
    if call.message.via in (Via.TYPED, Via.MENTION):
        return call.words(f"mod.{action}.done", count=len(words))
    return call.words(f"mod.{action}.named", words=", ".join(words))


def _blocked(community: Community, typed: str, _filled: dict[str, str]) -> list[tuple[str, str]]:
    newest_first = reversed(_listed(community).items())
    return [(word, word) for folded, word in newest_first if fold(typed) in folded]
