"""`!admin shop`: adding, changing and removing rewards."""

from dataclasses import replace

from bot.features.shop import listing, reward_names, typed
from bot.features.shop import rewards as store
from bot.features.shop.listing import Suggestions
from bot.features.shop.rewards import Reward, RewardKind
from bot.features.shop.role_delivery import RoleDelivery
from bot.features.shop.skins import SKINS
from bot.features.shop.typed import Typed
from bot.features.shop.wording import terms
from bot.host.clock import Clock
from bot.host.parse import first_word, without_courtesy
from bot.model.command import Call, Command, Option, one_of
from bot.model.message import Via
from bot.model.players import Player
from bot.model.reply import Reply
from bot.model.roles import ServerRole
from bot.store import audit
from bot.store.database import Database, Transaction
from config.text import fold
from config.words import Words
from games.turns import Refusal

MAX_REWARDS = 25  # What a menu on Discord holds.


class ShopAdmin:
    def __init__(
        self, db: Database, clock: Clock, roles: RoleDelivery, suggestions: Suggestions
    ) -> None:
        self._db = db
        self._clock = clock
        self._roles = roles
        self._suggestions = suggestions

    def declare(self) -> Command:
        return Command(
            "shop",
            "Add, change or remove the shop's rewards",
            self.manage,
            options=(
                Option(
                    "do",
                    "add, change, remove or list",
                    required=True,
                    complete=one_of(("add", "change", "remove", "list")),
                ),
                Option("reward", "Its name", complete=self._suggestions.complete),
                Option("price", "In points", labelled=True),
                Option("stock", "How many are left, or unlimited", labelled=True),
                Option("limit", "How many each viewer may buy, or unlimited", labelled=True),
                Option("role", "To sell a Discord role, its @mention", labelled=True),
                Option(
                    "time", "How long the role lasts, such as 7 days, or forever", labelled=True
                ),
                Option(
                    "skin", "To sell a rocket skin, which", complete=one_of(SKINS), labelled=True
                ),
                Option("name", "A new name for it", labelled=True),
                Option(
                    "ask", "A question for the buyer, such as Which song?, or off", labelled=True
                ),
                Option(
                    "cooldown",
                    "Time between sales: 5 minutes for everyone, 1 hour each, or off",
                    labelled=True,
                ),
                Option(
                    "alert",
                    "on shows each sale on the overlay",
                    complete=one_of(("on", "off")),
                    labelled=True,
                ),
            ),
            needs_reply=False,
        )

    async def manage(self, call: Call) -> list[Reply]:
        word, rest = first_word(call.args)
        has_fields = call.message.via is Via.SLASH  # So "Top 10" is a name, and no price.
        rewards = await store.listed(self._db, call.community.id)
        match word:
            case "add" | "change" if call.fields:
                given = typed.from_form(rest, call.fields)
                return [Reply(await (self._add if word == "add" else self._change)(call, given))]
            case "add" | "new":
                given = typed.read(rest, strict=True) if has_fields else typed.read_new(rest)
                return [Reply(await self._add(call, given))]
            case "change" | "edit" | "set":
                given = typed.read(rest, strict=has_fields, names=[each.name for each in rewards])
                return [Reply(await self._change(call, given))]
            case "remove" | "delete":
                return [Reply(await self._remove(call, rest))]
        if word not in ("", "list", "show") or without_courtesy(rest):
            raise Refusal("shop.admin.usage")
        lines = listing.listing(call, rewards, whole=True) if rewards else []
        return [Reply("\n".join([call.words("shop.admin.usage"), *lines]))]

    async def _add(self, call: Call, given: Typed) -> str:
        if given.price is None:
            raise Refusal("shop.admin.needs_price")
        if given.head and given.name:
            raise Refusal("shop.admin.twice", label="name")
        if given.role is not None and given.skin is not None:
            raise Refusal("shop.admin.one_kind")
        kind, item, name, sponsor = RewardKind.HANDOUT, "", "", None
        if given.role is not None:
            role, sponsor = await self._role(call, given.role)
            kind, item, name = RewardKind.ROLE, role.id, role.name[: typed.MAX_NAME]
        elif given.skin is not None:
            kind, item = RewardKind.SKIN, _skin(given.skin)
            name = call.words(f"shop.skins.{item}")
        given = replace(given, name=given.name or given.head or name)
        async with self._db.transaction() as tx:
            # A skin that the shop began with gives way to the admin's own terms for it.
            listed = await store.listed(tx, call.community.id)
            starters = (each for each in listed if each.is_starter and each.item == item)
            reward = next(starters, Reward(0, "", 0, kind, item))
            reward = await self._save(call, tx, given.applied(reward, call.words.locale), sponsor)
        return await self._done(call, "added", reward)

    async def _change(self, call: Call, given: Typed) -> str:
        db, community = self._db, call.community.id
        if given == Typed(given.head):
            raise Refusal("shop.admin.change_what")
        reward, sponsor = reward_names.find(await store.listed(db, community), given.head), None
        if (given.role is not None and reward.kind is not RewardKind.ROLE) or (
            given.skin is not None and reward.kind is not RewardKind.SKIN
        ):
            raise Refusal("shop.admin.fixed_kind")
        item = reward.item if given.skin is None else _skin(given.skin)
        if reward.kind is RewardKind.ROLE:
            # On any change, or a junior admin could sell a senior's role to themselves for a point.
            role, sponsor = await self._role(call, given.role or reward.item)
            item = role.id
        async with db.transaction() as tx:
            # Read again, so that a purchase made meanwhile isn't put back into stock.
            reward = reward_names.find(await store.listed(tx, community), str(reward.id))
            reward = given.applied(replace(reward, item=item), call.words.locale)
            reward = await self._save(call, tx, reward, sponsor)
        return await self._done(call, "changed", reward)

    async def _remove(self, call: Call, which: str) -> str:
        community = call.community.id
        async with self._db.transaction() as tx:
            reward = reward_names.find(await store.listed(tx, community), which)
            await store.remove(tx, community, reward.id)
            entry = call.audit("admin shop remove", f"#{reward.id} {reward.name}")
            await audit.record(tx, community, entry, self._clock.now())
        return await self._done(call, "removed", reward)

    async def _save(
        self, call: Call, tx: Transaction, reward: Reward, sponsor: Player | None
    ) -> Reward:
        community = call.community.id
        listed = await store.listed(tx, community)
        others = [other for other in listed if other.id != reward.id]
        # Two saved names may fold alike, and that mustn't stop a change of price.
        is_new_name = not any((each.id, each.name) == (reward.id, reward.name) for each in listed)
        if reward.seconds and reward.kind is not RewardKind.ROLE:
            raise Refusal("shop.admin.time_for_roles")
        if reward.ask and reward.kind is not RewardKind.HANDOUT:
            raise Refusal("shop.admin.ask_for_handouts")
        if is_new_name and any(fold(other.name) == fold(reward.name) for other in others):
            raise Refusal("shop.admin.name_taken", reward=reward.name)
        if len(others) >= MAX_REWARDS:
            raise Refusal("shop.admin.full", most=MAX_REWARDS)
        saved = await store.save(tx, community, replace(reward, is_starter=False), sponsor)
        action = "admin shop change" if reward.id else "admin shop add"
        detail = (
            f"#{saved.id} {saved.name} ({terms(saved, Words(), whole=True)}) {saved.item}".strip()
        )
        await audit.record(tx, community, call.audit(action, detail), self._clock.now())
        return saved

    async def _done(self, call: Call, what: str, reward: Reward) -> str:
        words, community = call.words, call.community
        await self._suggestions.load(community)
        return words(f"shop.admin.{what}", entry=listing.entry(reward, words, whole=True))

    async def _role(self, call: Call, which: str) -> tuple[ServerRole, Player]:
        return await self._roles.sponsored(call, which, "shop.admin.needs_discord")


def _skin(name: str) -> str:
    if fold(name) not in SKINS:
        raise Refusal("shop.admin.bad_skin", skins=", ".join(SKINS))
    return fold(name)
