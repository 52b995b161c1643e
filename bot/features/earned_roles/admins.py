"""`!admin roles`: list the roles that can be earned, set one, or remove one."""

import re
from collections.abc import Mapping

from bot.features.earned_roles import records
from bot.features.earned_roles.keeper import RoleKeeper
from bot.features.earned_roles.records import EarnedRole
from bot.features.shop.server_roles import ServerRoles
from bot.host.clock import Clock
from bot.host.parse import first_word
from bot.model.command import Call, Command, Option, one_of
from bot.model.reply import Reply
from bot.store import audit
from bot.store.database import Database
from config.text import fold
from config.words import Words
from games.progress import MAX_LEVEL
from games.turns import Refusal

MAX_ROLES = 15
CHAMPION, REMOVE = "champion", "remove"
_OFFERED = ("5", "10", "20", CHAMPION, REMOVE)


class RolesAdmin:
    def __init__(
        self, db: Database, clock: Clock, roles: ServerRoles, keepers: Mapping[int, RoleKeeper]
    ) -> None:
        self._db = db
        self._clock = clock
        self._roles = roles
        self._keepers = keepers

    def declare(self) -> Command:
        goal = Option(
            "for",
            "A level, champion, or remove. Leave it out to list the roles",
            complete=one_of(_OFFERED),
        )
        about = "Give a Discord role for a level, or to the season's champion"
        return Command("roles", about, self._manage, options=(goal, Option("role", "Its @mention")))

    async def _manage(self, call: Call) -> list[Reply]:
        word, rest = first_word(call.args)
        if word == "level":
            word, rest = first_word(rest)
        if not call.args or (word == "list" and not rest):
            return [Reply(await self._list(call))]
        is_level = re.fullmatch("[0-9]{1,2}", word) and 2 <= int(word) <= MAX_LEVEL
        if not rest or not (is_level or word in (CHAMPION, REMOVE)):
            raise Refusal("roles.usage", most=MAX_LEVEL)
        if word == REMOVE:
            text = await self._remove(call, rest)
        else:
            text = await self._set(call, int(word) if is_level else None, rest)
        self._keepers[call.community.id].follow_admin()
        return [Reply(text)]

    async def _list(self, call: Call) -> str:
        community, words = call.community, call.words
        obstacles, lines = self._keepers[community.id].obstacles, []
        for each in await records.listed(self._db, community.id):
            lines.append(_entry(each, words))
            if refused := obstacles.get(each.role.id):
                lines.append(words("roles.stuck", reason=refused.reason(community)))
        return "\n".join(lines) or words("roles.none")

    async def _set(self, call: Call, level: int | None, which: str) -> str:
        community = call.community.id
        role, sponsor = await self._roles.sponsored(call, which, "roles.needs_discord")
        async with self._db.transaction() as tx:
            listed = await records.listed(tx, community)
            if sum(each.role.id != role.id for each in listed) >= MAX_ROLES:
                raise Refusal("roles.full", most=MAX_ROLES)
            await records.save(tx, community, role, level, sponsor)
            entry = call.audit("admin roles", f"{level or CHAMPION} {role.id}")
            await audit.record(tx, community, entry, self._clock.now())
        earned = EarnedRole(role, level, sponsor.id)
        return f"{_entry(earned, call.words)} {call.words('roles.saved')}"

    async def _remove(self, call: Call, which: str) -> str:
        """By what was saved, so that it works for a role that is gone, and during an outage."""
        community, typed = call.community.id, fold(which).removeprefix("@")
        async with self._db.transaction() as tx:
            found = [
                role
                for role in (each.role for each in await records.listed(tx, community))
                if typed in (role.id, f"<@&{role.id}>", fold(role.name))
            ]
            if len(found) != 1:
                raise Refusal("shop.obstacle.many_roles" if found else "roles.not_listed")
            await records.remove(tx, community, found[0].id)
            entry = call.audit("admin roles", f"{REMOVE} {found[0].id}")
            await audit.record(tx, community, entry, self._clock.now())
        return call.words("roles.removed", role=found[0].name)


def _entry(earned: EarnedRole, words: Words) -> str:
    if earned.level is None:
        return words("roles.champion", role=earned.role.name)
    return words("roles.level", level=earned.level, role=earned.role.name)
