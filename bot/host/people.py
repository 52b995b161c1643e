"""What must be known of a community's viewers without asking the database."""

from bot.model.players import Platform, Player
from bot.store.limits import Marks, subject

MAX_RECENT = 10_000


class People:
    def __init__(self, marks: Marks, bars: set[str], pairs: list[tuple[Player, Player]]) -> None:
        self.marks = marks
        self.bars = bars  # Subjects, plain or hashed.
        self.skins: dict[Player, str] = {}  # What is worn, under the account that owns it.
        self._partners: dict[Player, Player] = {}
        self._recent: dict[str, Player] = {}
        self._earlier: dict[str, Player] = {}
        for twitch, discord in pairs:
            self.link(twitch, discord)

    def partner(self, player: Player) -> Player | None:
        return self._partners.get(player)

    def wallet(self, player: Player) -> tuple[Player, ...]:
        partner = self.partner(player)
        return (player, partner) if partner else (player,)

    def as_one(self, player: Player) -> Player:
        """The account that holds a linked pair's one rocket and one vote: the Twitch one."""
        if self._partners and player.platform is Platform.DISCORD:
            return self._partners.get(player, player)
        return player

    def link(self, twitch: Player, discord: Player) -> None:
        self._partners |= {twitch: discord, discord: twitch}

    def unlink(self, player: Player) -> None:
        for account in self.wallet(player):
            self._partners.pop(account, None)

    def skin(self, player: Player) -> str | None:
        if not self.skins:
            return None
        wallet = self.wallet(self.as_one(player))
        return self.skins.get(wallet[0]) or self.skins.get(wallet[-1])

    def wear(self, owner: Player, skin: str | None) -> None:
        for account in self.wallet(owner):
            self.skins.pop(account, None)
        if skin:
            self.skins[owner] = skin

    def is_barred(self, player: Player) -> bool:
        return any(
            subject(account) in self.bars or self.marks.hashed(account) in self.bars
            for account in self.wallet(player)
        )

    def saw(self, player: Player) -> None:
        """Remember who spoke lately, so that an admin can name somebody who has never played."""
        if len(self._recent) >= MAX_RECENT:
            self._earlier, self._recent = self._recent, {}
        self._recent[player.id] = player  # Not by name, which both platforms may have.
        if self._partners and (partner := self._partners.get(player)):
            # Or the partner's next shot or vote would save the name from before a rename.
            self._partners[partner] = player

    def recent(self) -> list[Player]:
        return list((self._earlier | self._recent).values())

    def forget(self, player: Player) -> None:
        self.unlink(player)
        self.skins.pop(player, None)
        self._recent.pop(player.id, None)
        self._earlier.pop(player.id, None)
