"""Chat commands: their readers alone, and whole conversations with the real host."""

import asyncio
import re
from contextlib import suppress
from functools import partial
from itertools import product

from bot.adapters.discord.controls import build_view, read_click
from bot.features.shooting.typed import read_aim, read_move
from bot.features.shop import rewards, typed
from bot.features.shop.rewards import Reward, RewardKind
from bot.features.yahtzee.solver_cache import load_or_build
from bot.features.yahtzee.typed import read_seats
from bot.host.parse import MAX_NAME, first_word, is_called, read_command, tidy
from bot.model.message import MAX_TEXT, Role, Via
from bot.model.players import API_CHANNEL, Player
from config.errors import Problem
from config.settings.tree import SETTINGS
from config.text import trim
from config.words import Words
from games.luck import Luck
from games.shooting.rockets import MAX_AIM, Position
from games.turns import Refusal
from tests.chat import DISCORD, TWITCH
from tests.declared import COMMANDS, GAMES
from tests.fuzz.target import Target, to_text

PATHS = [
    f"{word} {action}".strip()
    for command in COMMANDS
    for word in (command.name, *command.aliases, *command.common)
    for action in ("", *(action.name for action in command.actions))
]
ARGUMENTS = (
    *("6 6 3", "1", "full house", "three of a kind", "left", "-30°", "70,20", "2 minutes", "stop"),
    *("@ann", "twitch:ann", "ann 500", "ann -5", "vs perfect", "streamer", "yahtzee today", "#1"),
    *("add Song 300 stock: 5 limit: 2", "add skin gold 500", "add VIP 9 role: @VIP time: 7 days"),
    *("change 1 price: 1,000 name: Tune", "remove 1", "#1 at 10 ref 0123abcd", "page 2"),
    *("fire shoot", "fire=shoot, roll=off", "control", "overlay"),
)
SPEAKERS = list(product(Role, (API_CHANNEL, TWITCH, DISCORD), Via))


def line(role, channel, via, text):
    """A line of a conversation: a byte for who speaks and how, then what they say."""
    index = SPEAKERS.index((role, channel, via))
    return chr(2 * len(SPEAKERS) + index) + "!" * (via is Via.TYPED) + text


async def _readers(_rig):
    words, games = Words(), {game.name: game.rules for game in GAMES}
    states = {name: rules.set_up(1, Luck("fuzz")) for name, rules in games.items()}
    readers = [command.move for command in COMMANDS if command.move]

    async def check(data):
        text = to_text(data)
        word, args = read_command(text, "!") or ("", trim(text))
        if len(text) < MAX_TEXT:  # A space before it bars the quick way.
            assert read_command(text, "!") == read_command(f" {text}", "!")
        first_word(f"{word} {args}")[1].encode()
        player = tidy(Player("twitch", "1", text, "ann"))
        assert player.name.encode()
        assert len(player.name.splitlines()) == 1
        assert len(player.name) <= 8 * MAX_NAME
        is_called(player, args)
        for reader in readers:
            try:
                games[reader.game].apply(states[reader.game], reader.read(args))
            except Refusal as refusal:
                assert words(refusal.reason, **refusal.values)  # noqa: PT017
        _read_numbers(args)
        for setting in SETTINGS.values():
            with suppress(Problem):
                value = setting.parse(args)
                assert not setting.range or setting.range[0] <= value <= setting.range[1]

    return check


def _read_numbers(args):
    if (aim := read_aim(args)) and aim.degrees is not None:
        assert -MAX_AIM <= aim.degrees <= MAX_AIM
    if isinstance(place := read_move(args), Position):
        assert all(0 <= share <= 100 for share in (place.x, place.y or 0))
    with suppress(Refusal):
        assert read_seats(args) in (None, *range(1, 11))
    for read in (typed.read_new, *(partial(typed.read, strict=each) for each in (True, False))):
        with suppress(Refusal):
            terms = read(args)
            assert (
                0
                < terms.applied(Reward(1, "a", 1, RewardKind.HANDOUT, ""), "en").price
                <= typed.MAX_PRICE
            )


async def set_the_scene(chat):
    """Undo what would stop the next conversation short, and give it something to work on."""
    boss = chat.viewer("Boss", Role.ADMIN)
    if overrides := chat.host.communities.overrides(chat.community):
        await chat.host.communities.change(chat.community, dict.fromkeys(overrides))
    await chat.clock.advance(0.6)  # The limit on commands a minute is otherwise soon reached.
    chat.community.people.bars = set()
    chat.unasked.clear()
    if all(each.is_starter for each in await rewards.listed(chat.host.db, chat.community.id)):
        await boss.send("!admin shop add Joke 10 ask: Which? alert: on cooldown: 1s, 2s each")
        await boss.send("!admin shop add Song 10")
        await boss.send("!admin shop add skin: gold 10")


def check_replies(chat, replies):
    words = chat.community.words
    for reply in (*replies, *chat.unasked):
        assert reply.text not in (words("host.failed"), words("host.not_saved"))
        reply.full_text.encode()
        ticket = reply.board.ticket if reply.board else None
        if reply.choices:
            build_view(reply.choices, ticket).to_components()
    chat.unasked.clear()


async def _conversations(rig):
    chat = await rig.chat()
    await asyncio.to_thread(
        load_or_build, chat.data_dir
    )  # Else the first hint would look like a hang.
    options = [
        o
        for c in chat.host.commands
        for each in (c, *c.actions)
        for o in each.options
        if o.complete
    ]
    tickets = {}

    async def check(data):
        await set_the_scene(chat)
        for said in filter(None, data.split(b"\n")[:8]):
            role, channel, via = SPEAKERS[said[0] % len(SPEAKERS)]
            viewer, text = chat.viewer("Ann", role, channel), to_text(said[1:])
            ticket = tickets.get(channel) if via is Via.BUTTON else None
            replies = await viewer.send(text, via=via, ticket=ticket)
            if replies and replies[-1].board:
                tickets[channel] = replies[-1].board.ticket
            check_replies(chat, replies)
            if via is Via.SLASH:
                key, _, so_far = text.rpartition(" ")
                for option in options:
                    option.complete(chat.community, so_far, {"key": key.rpartition(" ")[2]})

    return check


async def _buttons(rig):
    chat = await rig.chat()
    ann, bob = (chat.viewer(name, channel=DISCORD) for name in ("Ann", "Bob"))

    async def check(data):
        await set_the_scene(chat)
        board = (await ann.send("yahtzee solo", via=Via.SLASH))[0].board
        custom_id, *values = to_text(data).split("\n")
        if board:
            custom_id = custom_id.replace("TABLE", board.ticket.table)
            custom_id = custom_id.replace("MOVE", str(board.ticket.move))
        if (click := read_click(custom_id, values)) is None:
            return
        assert re.match(r"cc:[^:]*:[^:]*:[^:]+:", custom_id)
        before = ann.table("yahtzee")
        check_replies(chat, await bob.send(click.command, via=Via.BUTTON, ticket=click.ticket))
        assert ann.table("yahtzee") == before, "another player's click changed the table"
        check_replies(chat, await ann.send(click.command, via=Via.BUTTON, ticket=click.ticket))

    return check


def _talk(role, *texts):
    return "\n".join(line(role, TWITCH, Via.TYPED, text) for text in texts)


READERS = Target(_readers, [*ARGUMENTS, "@bob !keep 6, 6 and 3", "！ＳＣＯＲＥ ones"], ARGUMENTS)
CHAT = Target(
    _conversations,
    [
        *(line(Role.ADMIN, DISCORD, Via.SLASH, f"{path} ") for path in PATHS),
        *(_talk(Role.ADMIN, f"admin set {key} 1", f"admin show {key}") for key in SETTINGS),
        *(
            _talk(Role.ADMIN, f"admin shop {terms}", "shop 1", "buy 1")
            for terms in ARGUMENTS[17:22]
        ),
        _talk(Role.ADMIN, "admin points ann 500", "buy song", "mod queue", "mod refund 1"),
        _talk(Role.ADMIN, "admin points ann 500", 'buy joke: "Knock" knock', "mod queue"),
        _talk(Role.VIEWER, "yahtzee 2", "yahtzee bot", "keep 6 6", "hold 1", "score chance"),
        _talk(Role.VIEWER, "cota play", "red", "cota odds", "blackjack play", "hit", "stand"),
        _talk(Role.MOD, "barrage start 2", "aim 20", "move 10 90", "fire", "barrage stop"),
        _talk(Role.MOD, "yahtzee crowd vs streamer", "keep none", "mod end all"),
        _talk(Role.ADMIN, "admin command fire shoot", "forgetme", "forgetme confirm"),
    ],
    [*PATHS, *ARGUMENTS, *SETTINGS],
)
BUTTONS = Target(
    _buttons,
    [
        *(f"cc:TABLE:MOVE:0:{command}" for command in ("hold 1", "roll", "yahtzee quit", "red")),
        "cc:TABLE:MOVE:15:\nscore chance",
        "cc:0123456789ab:3:0:yahtzee join",
        "cc:::0:buy #1 at 10 ref 0123abcd",
    ],
    ["TABLE", "MOVE", *PATHS],
)
