"""What must be known of a community's viewers without asking the database."""

import hmac
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import Protocol

from bot.model.players import Player

MAX_RECENT = 10_000
MAX_SOURCES = 8
MAX_HEARD = 100_000  # In a minute. A name that is missed expires, and is back with its next game.
MAX_LEVELS = 100_000  # Of those who last reached one. Any other has none until their next.


def subject(player: Player) -> str:
    """How a bar or a limit names a player. Once they are erased, it is `People.hashed`."""
    return f"{player.platform}:{player.id}"


class Greeter(Protocol):
    """Has something to give to viewers when they appear."""

    def saw(self, player: Player) -> None: ...

    async def welcome(self, player: Player) -> None:
        """Give it now, ahead of their command."""


class People:
    def __init__(self, community: int, hash_key: bytes) -> None:
        self.bars: set[str] = set()  # Subjects, plain or hashed.
        self.skins: dict[Player, str] = {}  # What is worn, under the account that owns it.
        self.on_staff: Callable[[Player], None] = lambda _: None  # Told of each mod and admin.
        self.greeter: Greeter | None = None
        self.sources: list[str] = []  # The labels of its bridged chats.
        # By each platform whose names expire: who has spoken since that was last saved.
        self.heard: dict[str, dict[str, Player]] = {}
        self.on_heard: Callable[[], None] = lambda: None  # Told of the first of them.
        self._community = community
        self._hash_key = hash_key
        self._wallets: dict[Player, list[Player]] = {}  # The accounts of a wallet share one list.
        self._levels: dict[str, int] = {}  # By the subject of a wallet's first account.
        self._recent: dict[tuple[str, str], Player] = {}
        self._earlier: dict[tuple[str, str], Player] = {}

    def hashed(self, player: Player) -> str:
        named = f"{self._community}:{subject(player)}"
        return hmac.digest(self._hash_key, named.encode(errors="replace"), "sha256").hex()

    def linked(self, player: Player) -> list[Player]:
        """The other accounts of the player's wallet."""
        return [account for account in self._wallets.get(player, ()) if account != player]

    def wallet(self, player: Player) -> tuple[Player, ...]:
        return (player, *self.linked(player))

    def as_one(self, player: Player) -> Player:
        """The account that has a wallet's one place in an event and its one vote: its first."""
        if self._wallets and (accounts := self._wallets.get(player)):
            return accounts[0]
        return player

    def link(self, accounts: Sequence[Player]) -> None:
        shared = list(accounts)
        self._wallets |= dict.fromkeys(accounts, shared)

    def unlink(self, player: Player) -> None:
        if accounts := self._wallets.pop(player, None):
            accounts.remove(player)
            if len(accounts) == 1:
                del self._wallets[accounts[0]]

    def skin(self, player: Player) -> str | None:
        if not self.skins:
            return None
        return next(filter(None, map(self.skins.get, self.wallet(self.as_one(player)))), None)

    def wear(self, owner: Player, skin: str | None) -> None:
        for account in self.wallet(owner):
            self.skins.pop(account, None)
        if skin:
            self.skins[owner] = skin

    def level(self, player: Player) -> int:
        return self._levels.get(subject(self.as_one(player)), 1)

    def set_levels(self, levels: Mapping[str, int]) -> None:
        """By the `subject` of each wallet's first account."""
        for key, level in levels.items():
            self._levels.pop(key, None)
            if level > 1:
                self._levels[key] = level
        if len(self._levels) > MAX_LEVELS:
            extra = len(self._levels) - MAX_LEVELS * 9 // 10
            self._levels = dict(islice(self._levels.items(), extra, None))

    def is_barred(self, player: Player) -> bool:
        return bool(self.bars) and any(
            subject(account) in self.bars or self.hashed(account) in self.bars
            for account in self.wallet(player)
        )

    def count_erased_bars(self) -> int:
        return sum(":" not in barred for barred in self.bars)

    def saw(self, player: Player, role: int = 0) -> None:
        """Remember who spoke lately, so that an admin can name somebody who has never played."""
        if role:  # Any but a viewer's.
            self.on_staff(player)
        if self.greeter:
            self.greeter.saw(player)
        if player.source and player.source not in self.sources:
            self.sources = [*self.sources, player.source][-MAX_SOURCES:]
        if (heard := self.heard.get(player.platform)) is not None and len(heard) < MAX_HEARD:
            if not heard:
                self.on_heard()
            heard[player.id] = player
        if len(self._recent) >= MAX_RECENT:
            self._earlier, self._recent = self._recent, {}
        self._recent[player.platform, player.id] = player
        if self._wallets and (accounts := self._wallets.get(player)):
            # Or a linked account's next shot or vote would save the name from before a rename.
            accounts[accounts.index(player)] = player

    def recent(self) -> list[Player]:
        return list((self._earlier | self._recent).values())

    def rename(self, player: Player) -> None:
        """To the name that it has, wherever an older one is held."""
        if accounts := self._wallets.get(player):
            accounts[accounts.index(player)] = player
        self._recent.pop((player.platform, player.id), None)
        self._earlier.pop((player.platform, player.id), None)

    def forget(self, player: Player) -> None:
        if subject(player) in self.bars:
            self.bars = self.bars - {subject(player)} | {self.hashed(player)}
        self.unlink(player)
        self.skins.pop(player, None)
        self._recent.pop((player.platform, player.id), None)
        self._earlier.pop((player.platform, player.id), None)
