"""The one judge of what a community's overlay may show of its viewers."""

import logging
from collections import OrderedDict, deque
from collections.abc import Callable

from bot.host.by_community import ByCommunity
from bot.host.clock import Clock
from bot.host.on_air.filter import fit_name, is_fit
from bot.host.players import Removal
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.model.message import Message
from bot.model.moderation import Banned, Cleared, Deleted, Moderation
from bot.model.names import mark_of
from bot.model.players import Player
from bot.store import bans
from bot.store.database import Database, StoreError

log = logging.getLogger(__name__)

MAX_DELETED = 256  # The latest are kept, since a deletion can overtake its message.
MAX_CLEARED = 64  # Chats.
MAX_BANNED = 10_000
RETRY = 2  # Seconds between tries at saving the panic switch.


class OnAir:
    """A ban or a clear covers what was there before it, so whoever asks says `since` when.

    That is `moment`, as it was when the comment came, or when the event or the table began.
    """

    def __init__(self, community: Community, db: Database, clock: Clock, tasks: Tasks) -> None:
        self.panic = False
        self.moment = 0
        self._community = community
        self._db = db
        self._clock = clock
        self._tasks = tasks
        self._saved_panic = self._saving = False
        self._cleared = 0
        # Both by platform and source: a message's id, and the moment of a clear.
        self._deleted: deque[tuple[str, str, str | None]] = deque(maxlen=MAX_DELETED)
        self._cleared_sources: OrderedDict[tuple[str, str], int] = OrderedDict()
        self._banned: OrderedDict[Player, int] = OrderedDict()  # By moment, oldest first.
        self._on_withdrawal: list[Callable[[Player | None], None]] = []
        self._on_panic: list[Callable[[], None]] = []

    @property
    def blank(self) -> bool:
        """Whether no viewer's text or name may be shown at all."""
        return self.panic or self._community.settings.overlay.comments == "shapes"

    def is_fit(self, text: str) -> bool:
        lists, language = self._community.settings.barrage, self._community.words.locale
        return is_fit(text, lists.all_blocked, lists.allowed_words, language=language)

    def name(self, player: Player, name: str, since: int) -> str:
        """The player's name or login as it may be shown, or empty."""
        community = self._community
        if self.blank or self._is_banned(player, since) or community.people.is_barred(player):
            return ""
        lists, language = community.settings.barrage, community.words.locale
        return fit_name(name, lists.all_blocked, lists.allowed_words, language=language)

    def name_or_login(self, player: Player, since: int, stand_in: str = "") -> str:
        """The first that may be shown, or else the line with the key `stand_in`, or empty."""
        shown = self.name(player, player.name, since) or self.name(player, player.login, since)
        return shown or (stand_in and self._community.words(stand_in))

    def marked_name(self, player: Player, since: int, stand_in: str = "") -> str:
        """`name_or_login`, after the mark of their chat."""
        shown = self.name_or_login(player, since, stand_in)
        return shown and mark_of(self._community, player) + shown

    def is_withdrawn(self, message: Message, since: int) -> bool:
        platform, sources = message.channel.platform, {"", message.player.source}
        return (
            self._cleared > since
            or self._is_banned(message.player, since)
            or any((platform, source, message.id) in self._deleted for source in sources)
            or any(
                self._cleared_sources.get((chat, source), 0) > since
                for chat in (platform, message.player.platform)  # A bridge may relay a platform.
                for source in sources
            )
        )

    def shows_comments_of(self, message: Message) -> bool:
        settings, channel = self._community.settings, message.channel
        chats = settings.overlay.comments_from
        is_wanted = "all" in chats or channel.platform in chats
        return is_wanted and message.traits.airs_comments(settings, channel)

    def on_withdrawal(self, listener: Callable[[Player | None], None]) -> None:
        """Call `listener` after each deletion, clear or ban, with the account that was banned."""
        self._on_withdrawal.append(listener)

    def on_panic(self, listener: Callable[[], None]) -> None:
        self._on_panic.append(listener)

    def moderate(self, platform: str, act: Moderation) -> None:
        self.moment += 1
        banned: tuple[Player | None, ...] = (None,)
        match act:
            case Deleted(message_id, source):
                self._deleted.append((platform, source, message_id))
            case Cleared(str(source)):
                self._cleared_sources[platform, source] = self.moment
                self._cleared_sources.move_to_end((platform, source))
                if len(self._cleared_sources) > MAX_CLEARED:
                    self._cleared_sources.popitem(last=False)
            case Cleared():
                self._cleared = self.moment
            case Banned(user_id):
                banned = self._ban(Player(platform, user_id, ""))
        for account in banned:
            for listener in self._on_withdrawal:
                listener(account)

    def set_panic(self, on: bool) -> None:
        """It acts at once and is saved later: neither a slow disk nor a full one delays it."""
        self.panic = on
        for listener in self._on_panic:
            listener()
        if not self._saving:
            self._saving = True
            self._tasks.spawn(self._keep_saving())

    async def load(self) -> None:
        self.panic = self._saved_panic = await bans.is_panic(self._db, self._community.id)

    async def save(self, *, complain: bool = True) -> bool:
        try:
            while (on := self.panic) != self._saved_panic:
                await bans.keep_panic(self._db, self._community.id, on)
                self._saved_panic = on
        except StoreError as fault:
            if complain:
                log.error("The panic switch can't be saved (%s).", fault)
            return False
        return True

    async def _keep_saving(self) -> None:
        is_saved = await self.save()
        while not is_saved:
            await self._clock.sleep(RETRY)
            is_saved = await self.save(complain=False)
        self._saving = False

    def _ban(self, player: Player) -> tuple[Player, ...]:
        """With the accounts that are linked to it, since one of them may stand for all."""
        wallet = self._community.people.wallet(player)
        for account in wallet:
            nameless = Player(account.platform, account.id, "")
            self._banned[nameless] = self.moment
            self._banned.move_to_end(nameless)
        while len(self._banned) > MAX_BANNED:
            self._banned.popitem(last=False)
        return wallet

    def _is_banned(self, player: Player, since: int) -> bool:
        return self._banned.get(player, 0) > since


class OnAirs(ByCommunity[OnAir]):
    def __init__(self, db: Database, clock: Clock, tasks: Tasks) -> None:
        async def load(community: Community) -> OnAir:
            on_air = OnAir(community, db, clock, tasks)
            await on_air.load()
            return on_air

        super().__init__(load)

    def player_removed(self, community: Community, player: Player, why: Removal) -> None:
        if why is not Removal.LINKED:
            self[community].moderate(player.platform, Banned(player.id))

    async def close(self) -> None:
        for on_air in self:
            await on_air.save()
