"""The one reader of a player's name, for mods' and admins' commands. It ignores no words."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from bot.host.parse import tidy, without_courtesy
from bot.host.tables.table import AnyTable
from bot.model.command import Call
from bot.model.players import Player
from config.text import fold, unquoted
from games.turns import Refusal

MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_MENTIONS_ARE_ON = "discord"
_WITH_PLATFORM = re.compile(r"(\w+)[:：]\s*(.+)")
_MAX_LISTED = 5


@dataclass(frozen=True)
class PlayerName:
    """A name, a login or an id, as in "@Ann", "twitch:ann", "twitch:123" or a Discord mention."""

    spellings: tuple[str, ...]  # The whole first: a player may be called "Ann!".
    platform: str | None = None
    is_mention: bool = False

    @classmethod
    def read(cls, typed: str, platforms: Collection[str]) -> "PlayerName":
        platform = None
        if (mention := MENTION.match(typed)) and not without_courtesy(typed[mention.end() :]):
            return cls((mention[1],), _MENTIONS_ARE_ON, is_mention=True)
        if (named := _WITH_PLATFORM.fullmatch(typed)) and fold(named[1]) in platforms:
            platform, typed = fold(named[1]), named[2]
        bare = re.sub("^[@＠]", "", unquoted(typed))
        spellings = dict.fromkeys((typed, bare, without_courtesy(bare)))
        return cls(tuple(filter(fold, spellings)), platform)

    def among(self, players: Iterable[Player]) -> list[Player]:
        """All who fit equally well. Of two copies of a player, the later is given."""
        here = [player for player in players if self.platform in (None, player.platform)]
        for name in self.spellings:
            folded = fold(name)
            found = {
                player: player
                for player in here
                if player.id == name
                or (not self.is_mention and folded in (fold(player.name), fold(player.login)))
            }.values()
            if self.platform and (by_id := [p for p in found if p.id == name]):
                return by_id  # Or one whose login is that number would make them both unnameable.
            # Anyone can take another's display name, but not their login. And José isn't "jose".
            by_login = [p for p in found if p.id == name or p.login.lower() == name.lower()]
            if found:
                return by_login or list(found)
        return []


def the_one(players: Collection[Player]) -> Player:
    """Raises `Refusal` if they are several, saying how to name each."""
    if len(players) > 1:
        options = (f"{p.platform}:{p.id} ({tidy(p).name})" for p in list(players)[:_MAX_LISTED])
        raise Refusal("admin.many_players", players=", ".join(options))
    return tidy(next(iter(players)))


def tables_of_player(call: Call, typed: str, tables: Sequence[AnyTable]) -> list[AnyTable]:
    """Of two players with the name, the one on the mod's own platform is meant."""
    name = PlayerName.read(typed, call.community.platforms)
    seated = [player for table in tables for player in table.playing]
    here = (player for player in seated if player.platform == call.message.channel.platform)
    if not (found := name.among(here) or name.among(seated)):
        return []
    player = the_one(found)
    return [table for table in tables if player in table.playing]
