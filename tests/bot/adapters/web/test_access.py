"""Every mod's and admin's action, tried by all who must get nowhere with it."""

from dataclasses import astuple

import pytest

from bot.host.overlay.screen import Claim
from bot.model.message import Message, Role, Via
from bot.model.players import API_CHANNEL, Player
from config.model import CommunityConfig, Config
from tests.bot.adapters.web.conftest import serving
from tests.chat import DISCORD, TWITCH

QUIET = "brb"  # Viewers type it too, and get no answer.
# Arguments that would do something in `home`. An action that is not here gets `ANYTHING`.
ARGUMENTS = {
    "mod end": ["ann", "all"],
    "mod panic": ["", "off"],
    "mod show": ["off", "ann"],
    "mod fulfil": ["1"],
    "mod refund": ["2"],
    "mod bar": ["ben"],
    "mod unbar": ["pest"],
    "mod block": ["plot twist"],
    "mod unblock": ["ending"],
    "mod pause": [""],
    "mod resume": [""],
    "admin set": ["barrage.reward 99"],
    "admin add": ["barrage.blocked_words darn"],
    "admin remove": ["cota.channels all"],
    "admin reset": ["barrage.bonus", "all"],
    "admin command": ["fire shoot"],
    "admin points": ["ann -5", "api:ann 5"],
    "admin bar": ["ann"],
    "admin unbar": ["troll"],
    "admin shop": ["", "change poster price: 1", "remove poster", "add Hat price: 5"],
    "admin token": ["overlay", "bridge", "control"],
}
ANYTHING = ["", "stop", "ann", "1"]


class World:
    """`home` is in the middle of everything. `away` has the same channels, and nothing else."""

    def __init__(self, client):
        self.client, self.host = client, client.app.host
        self.home, self.away = self.host.communities

    async def fill(self):
        say = self.client.say
        self.link = await self.client.mod_link("Sam", self.home)
        self.away_link = await self.client.mod_link("Kim", self.away)
        for name in ("troll", "pest", "ben"):
            await say(name, "hello")
        await say("ann", "!cota play", name="Annabel")
        for line in (
            *("admin points ann 7777", "admin bar troll", "admin set barrage.bonus 4321"),
            *("mod bar pest", "mod block ending", "admin add barrage.blocked_words Elm Street"),
            *("admin shop add Poster price: 10", "mod show ann", "yahtzee crowd", "barrage start"),
        ):
            assert not await self.is_refused(self.home, Role.ADMIN, line), line
        for _ in range(2):
            await say("ann", "!buy poster", name="Annabel")
        await self.client.clock.settle()

    async def send(self, community, role, line, via=Via.SLASH, channel=API_CHANNEL):
        player = Player(channel.platform, "boss", "Boss")
        text = f"!{line}" if via is Via.TYPED else line
        return await self.client.app.adapter_parts(channel.platform)[0].handle(
            Message(community, channel, player, role, text, via)
        )

    async def is_refused(self, *sent):
        return any(reply.refused for reply in await self.send(*sent))

    def actions(self):
        """Each as its words, the role that it needs, and lines to try it with."""
        for parent in self.host.commands:
            for command in (parent, *parent.actions):
                words = parent.name if command is parent else f"{parent.name} {command.name}"
                role = max(parent.role, command.role)
                if role > Role.VIEWER and (command.run or command.instant):
                    lines = [f"{words} {args}" for args in ARGUMENTS.get(words, ANYTHING)]
                    yield words, role, lines

    async def of_home(self):
        """Every stored row that is not `away`'s, and what the host holds in memory."""
        host, home, db = self.host, self.home, self.host.db
        await self.client.clock.settle()
        owned = {"community": {self.away.id}}
        for column, table in (("account", "accounts"), ("table_id", "tables")):
            rows = await db.rows(f"SELECT id FROM {table} WHERE community = ?", (self.away.id,))
            owned[column] = {row["id"] for row in rows}
        stored = {}
        for (table,) in await db.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
            rows = map(dict, await db.rows(f"SELECT * FROM {table}"))
            stored[table] = [r for r in rows if not any(r.get(c) in owned[c] for c in owned)]
        stored.pop("sqlite_sequence", None)
        return {
            "stored": stored,
            "held": (
                home.settings,
                home.tokens,
                home.mod_links,
                set(home.people.bars),
                host.commands.find("buy").options[0].complete(home, "", {}),
            ),
            "tables": [(t.id, t.revision) for t in host.tables.repository if t.community is home],
            "guest": host.overlays[home].screen.is_claimed(Claim.TABLE),
            "state": await self.client.get("/control/state", home.tokens.control),
            "said": await self.client.get("/api/v1/messages", home.tokens.control),
        }

    def leaks(self, text):
        known = ("Annabel", "Poster", "7,757", ": 7757", " 4321", '"4321"', "Elm Street")
        return [each for each in (*known, *astuple(self.home.tokens), self.link) if each in text]


@pytest.fixture
async def world(tmp_path):
    config = Config(communities=(CommunityConfig("home"), CommunityConfig("away")))
    async with serving(tmp_path, config) as client:
        world = World(client)
        await world.fill()
        yield world


async def test_no_action_is_open_to_those_it_is_not_for(world):
    before = await world.of_home()
    actions = list(world.actions())
    assert set(ARGUMENTS) <= {words for words, _, _ in actions}
    for _, role, lines in actions:
        for line in lines:
            await below_its_role(world, role, line)
            await with_lesser_tokens(world, role, line)
            await from_another_community(world, line)
        assert await world.of_home() == before, lines

    # The chosen arguments do work at home, so it was not for them that nothing happened.
    for words, role, lines in sorted(actions, key=lambda action: action[0] != "mod show"):
        refused = [await world.is_refused(world.home, role, line) for line in lines]
        assert words not in ARGUMENTS or not all(refused), words
    assert await world.of_home() != before


async def below_its_role(world, role, line):
    refusal = world.home.words(f"host.needs_{role.name.lower()}")
    ways = (
        (Via.TYPED, TWITCH),
        (Via.MENTION, DISCORD),
        (Via.SLASH, DISCORD),
        (Via.BUTTON, DISCORD),
    )
    for lower in (each for each in Role if each < role):
        for via, channel in ways:
            replies = await world.send(world.home, lower, line, via, channel)
            is_chat = via is Via.TYPED and line.startswith(QUIET)
            assert [r.text for r in replies] == ([] if is_chat else [refusal]), (line, lower, via)


async def with_lesser_tokens(world, role, line):
    client, tokens = world.client, world.home.tokens
    body = {"user": "boss", "text": f"!{line}"}
    said = [reply["text"] for reply in await client.say("boss", f"!{line}", tokens.bridge)]
    refusal = world.home.words(f"host.needs_{role.name.lower()}")
    assert said == ([] if line.startswith(QUIET) else [refusal])
    for token, path, sent in (
        (tokens.bridge, "/api/v1/chat", body | {"role": role.name.lower()}),
        (tokens.bridge, "/api/v1/chat", body | {"platform": "twitch"}),
        (tokens.bridge, "/control/command", {"command": line}),
        (tokens.overlay, "/api/v1/chat", body),
        (world.link, "/api/v1/chat", body | {"role": role.name.lower()}),
        (tokens.overlay, "/control/command", {"command": line}),
    ):
        assert (await client.error("POST", path, token, json=sent))[0] == 403, (path, sent)
    if role is Role.ADMIN:
        response = await client.ask("POST", "/control/command", world.link, json={"command": line})
        assert await response.json() == {"done": False, "text": refusal}, line


async def from_another_community(world, line):
    client, away = world.client, world.away
    told = [reply.full_text for reply in await world.send(away, Role.ADMIN, line)]
    for path, body in (
        ("/api/v1/chat", {"user": "boss", "role": "admin", "text": f"!{line}"}),
        ("/control/command", {"command": line}),
    ):
        response = await client.ask("POST", path, away.tokens.control, json=body)
        assert response.status == 200
        told.append(await response.text())
    assert not world.leaks(" ".join(told)), line
