import base64
from dataclasses import replace

import pytest

from bot.host.tables.boards import board_reply
from bot.model.message import Role
from bot.model.moderation import Banned, Deleted
from bot.model.reply import Reply
from render import cota as pictures
from render.picture import Name
from tests.bot.features.table_overlay.feed import watch
from tests.chat import DISCORD, TWITCH
from tests.rigging import cota_answer

ANYONE = Name("Player 1", "Player 1")


@pytest.fixture
async def ann(chat):
    viewer = chat.viewer("Ann")
    await viewer.send("!cota play")
    return viewer


def png(table):
    return base64.b64decode(table["art"]["picture"])


def drawn_as(name, viewer):
    table = viewer.table("cota")
    return pictures.board(table.game.rules.view(table.state), name, table.community.words).draw()


async def test_it_follows_each_move_to_the_end_and_then_clears(chat, mod, ann, feed):
    assert "is on the overlay" in (await mod.say("!mod show @ann")).text
    assert png(await feed.table()) == board_reply(ann.table("cota")).picture.draw()
    for command in (f"!{cota_answer(ann, right=False)}", "!cota quit"):
        await ann.send(command)
        table = await feed.table()
        assert table["tune"] == "sad"
    await chat.clock.advance(12)
    await feed.blank()
    assert "No viewer's game" in (await mod.say("!mod show off")).text


async def test_what_a_mod_is_told(chat, mod, ann):
    assert "Only mods" in (await ann.say("!mod show ann")).text
    assert "whose game to show" in (await mod.say("!mod show")).text
    assert "Nobody of that name" in (await mod.say("!mod show @bob")).text
    assert "Nobody of that name" in (await mod.say("!mod show @ann yahtzee")).text
    assert "no overlay is showing" in (await mod.say("!mod show Ann, please")).text
    assert "off the overlay" in (await mod.say("!mod show OFF please")).text
    await mod.send("!yahtzee crowd")
    assert "Nobody of that name" in (await mod.say("!mod show chat")).text


async def test_of_two_games_it_takes_the_one_last_played_or_the_one_named(chat, mod, ann):
    await chat.clock.advance(1)
    await ann.send("!yahtzee solo")
    assert "Yahtzee" in (await mod.say("!mod show ann")).text
    assert "Cota" in (await mod.say("!mod show ann cota, please")).text
    await chat.clock.advance(1)
    await ann.send("!red")
    assert "Cota" in (await mod.say("!mod show ann")).text


async def test_of_two_namesakes_it_takes_the_one_on_the_mods_platform(chat, mod):
    await chat.viewer("Ann", channel=TWITCH).send("!cota play")
    await chat.viewer("Ann", channel=DISCORD).send("!yahtzee solo")
    for mod.channel, title in ((TWITCH, "Cota"), (DISCORD, "Yahtzee")):
        assert title in (await mod.say("!mod show ann")).text


async def test_it_waits_behind_the_crowds_game(chat, mod, ann, feed):
    await chat.set("crowd.vote_seconds", 600)
    await mod.send("!yahtzee crowd")
    assert "when chat's own game ends" in (await mod.say("!mod show ann")).text
    await chat.clock.advance(601)
    await mod.send("!yahtzee crowd stop")
    await feed.table(lambda table: table["end"])
    await chat.clock.advance(12)
    assert (await feed.table(lambda table: not table["end"]))["id"] == ann.table("cota").id


async def test_a_barrage_does_not_count_as_a_move(chat, mod):
    await chat.viewer("Ann", channel=TWITCH).send("!cota play")
    await mod.send("!mod show ann")
    await chat.clock.advance(590)
    await mod.send("!barrage start")
    await mod.send("!barrage stop")
    await chat.clock.advance(11)
    assert chat.overlay.screen.holder is None


async def test_it_is_back_after_a_restart_until_it_has_stood_idle(chat, mod, ann):
    await mod.send("!mod show ann")
    await chat.restart()
    async with watch(chat) as feed:
        assert (await feed.table())["id"] == ann.table("cota").id
        await chat.clock.advance(600)
        await feed.blank()
    await chat.restart()
    assert chat.overlay.screen.holder is None


@pytest.mark.parametrize(
    ("key", "value"),
    [("panic", ""), ("overlay.comments", "shapes"), ("barrage.blocked_words", "ann")],
)
async def test_a_name_goes_at_once_when_a_barrage_would_hide_it(chat, mod, ann, feed, key, value):
    await mod.send("!mod show ann")
    named = png(await feed.table())
    await (mod.send("!mod panic") if key == "panic" else chat.set(key, value))
    frame = await feed.next("table")
    assert frame.get("withdrawn") or png(frame["table"]) != named
    assert png(frame["table"] or await feed.table()) == drawn_as(ANYONE, ann) != named


async def test_a_name_comes_back_after_a_panic(mod, ann, feed):
    await mod.send("!mod panic")
    await mod.send("!mod show ann")
    assert png(await feed.table()) == drawn_as(ANYONE, ann)
    await mod.send("!mod panic off")
    assert png(await feed.table()) == drawn_as(Name("Ann", "ann"), ann)


async def test_a_barred_player_is_not_named(chat, mod, ann, feed):
    await chat.viewer("Sam", Role.ADMIN).send("!admin bar ann")
    await mod.send("!mod show ann")
    assert png(await feed.table()) == drawn_as(ANYONE, ann)


async def test_a_ban_takes_a_name_off_the_table_that_is_showing(chat, mod, ann, feed):
    await mod.send("!mod show ann")
    assert png(await feed.table()) == drawn_as(Name("Ann", "ann"), ann)
    chat.moderate(Banned(ann.player.id))
    assert (await feed.next("table"))["withdrawn"]
    assert png(await feed.table()) == drawn_as(ANYONE, ann)


async def test_a_ban_holds_for_a_table_shown_later_and_a_deletion_is_no_ban(chat, mod, ann, feed):
    chat.moderate(Deleted("1"))
    await mod.send("!mod show ann")
    assert png(await feed.table()) == drawn_as(Name("Ann", "ann"), ann)
    await mod.send("!mod show off")
    chat.moderate(Banned(ann.player.id))
    await mod.send("!mod show ann")
    assert png(await feed.table()) == drawn_as(ANYONE, ann)


async def test_an_unfit_name_gives_way_to_the_login(chat, mod, feed):
    viewer = chat.viewer("Bob")
    viewer.player = replace(viewer.player, name="spam.com")
    await viewer.send("!cota play")
    await mod.send("!mod show bob")
    assert png(await feed.table()) == drawn_as(Name("bob", "bob"), viewer)


async def test_a_game_that_draws_no_picture_is_shown_in_words(chat, mod, ann, feed):
    table = ann.table("cota")
    game = replace(table.game, board=lambda table, _view: Reply(f"Hello\n{table.names[0].display}"))
    chat.host.tables.repository.remember(replace(table, game=game))
    await mod.send("!mod panic")
    await mod.send("!mod show ann")
    assert (await feed.table())["board"]["lines"] == ["Hello", "Player 1"]


async def test_every_game_can_be_shown(chat, mod, feed):
    for name in (name for name, game in chat.host.tables.games.items() if not game.daily):
        viewer = chat.viewer(f"{name}fan")
        await viewer.send(f"!{name}")
        if not viewer.table(name):
            await viewer.send(f"!{name} play")
        await mod.send(f"!mod show {name}fan")
        assert png(await feed.table()) == board_reply(viewer.table(name)).picture.draw()


async def test_a_name_is_read_whole(chat, mod, ann):
    await chat.viewer("Off Duty").send("!blackjack play")
    await chat.set("chat.commands", "cota=karten")
    for typed in ("ann smith", "ann blakjack"):
        assert "Give the whole name" in (await mod.say(f"!mod show {typed}")).text
    for typed, title in {"api:ann": "Cota", "@ann Karten": "Cota", "off duty": "Blackjack"}.items():
        assert title in (await mod.say(f"!mod show {typed}")).text
    assert "off the overlay" in (await mod.say("!mod show off quick")).text
