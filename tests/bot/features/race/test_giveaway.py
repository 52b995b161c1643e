import hashlib
import re

import pytest

from bot.features.race import presenter
from bot.features.race.giveaway import MAX_PRIZE, SETTLES
from bot.host.events import payout
from bot.host.events.announcements import CONNECTING
from bot.model.message import Role, Via
from bot.store import audit
from tests.chat import DISCORD, TWITCH, Chat
from tests.crashed import crashed_copy

MUG = "A [big] mug {name}"


@pytest.fixture(autouse=True)
def _short(monkeypatch):
    monkeypatch.setattr(presenter, "USUAL", 6)


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


async def start(track, count=12):
    await track.mod.send(f"!giveaway start {MUG}")
    return await track.enter(count)


async def finish(track, viewers):
    """The viewers in the order that anyone can work out from the seed."""
    seed = re.search(r"The seed was (\w+)\.", (await track.closing()).text)[1]
    return sorted(viewers, key=lambda each: sha256(f"{seed} api {each.player.login}"))


async def logged(chat):
    lines = await audit.latest(chat.host.db, chat.community.id, 50)
    return [(each.action, each.subject) for each in lines[::-1] if "giveaway" in each.action]


async def status(viewer):
    return (await viewer.say("!giveaway")).text


async def link(chat, *viewers):
    async def allowed():
        pass

    await chat.host.players.link(chat.community, [each.player for each in viewers], allowed)


async def test_the_hash_comes_first_and_the_seed_that_names_the_winner_after(track, chat):
    assert await status(chat.viewer("Ann")) == "There has been no giveaway yet."
    async with track.page() as page:
        viewers = await start(track, 3)
        opening = chat.unasked[0].text
        digest = re.search(r"The seed's hash: (\w{64})$", opening)[1]
        assert opening.startswith(f"Giveaway! The prize: {MUG}. Type !play within 2 s")
        assert (await track.state())["giveaway"] == {"prize": MUG, "hash": digest, "leftOut": ""}
        assert re.search("with 3 entries.* Type !play to enter", await status(viewers[0]))
        await track.wait(7.5)
        said = await status(viewers[0])
        assert "Entry has closed." in said
        ((saved,),) = await chat.host.db.rows("SELECT details FROM events")
        known = page.text + said + saved
        order = await finish(track, viewers)

    seed, winner = page.of_type("results")[0]["results"]["seed"], order[0].player.name
    assert (sha256(seed), seed in known, "Computer" in page.text) == (digest, False, False)
    won = f"The giveaway is over, and {winner} wins! The prize: {MUG}. The seed was {seed}."
    assert chat.unasked[-1].text.startswith(won)
    assert await status(viewers[1]) == f"{won} The seed's hash: {digest}"
    assert await track.runner.winners(10) == [each.player.name for each in order]
    assert await logged(chat) == [("giveaway start", None), ("giveaway winner", winner)]


async def test_next_goes_down_the_first_ten_also_after_other_races_and_a_restart(track, chat):
    order = await finish(track, await start(track))
    await track.mod.send("!event start race")
    await track.enter(3)
    await track.closing()
    await chat.restart()
    assert (await order[5].say("!giveaway next")).refused
    for place, viewer in enumerate(order[1:10], 2):
        passed = f"The giveaway has passed to {viewer.player.name}, who finished in place {place}."
        assert (await track.mod.say("!giveaway next")).text.startswith(passed)
        assert "a moment ago" in (await track.mod.say("!giveaway next")).text
        await track.wait(SETTLES)
    assert "No runner-up is left" in (await track.mod.say("!giveaway next")).text
    assert (await status(order[0])).startswith(passed)
    assert [name for _, name in (await logged(chat))[1:]] == [v.player.name for v in order[:10]]


async def test_next_passes_over_the_barred_the_erased_and_the_same_wallet(track, chat):
    order = await finish(track, await start(track))
    await chat.viewer("Admin", Role.ADMIN).send(f"!admin bar {order[1].player.name}")
    await chat.host.players.erase(chat.community, order[2].player)
    await link(chat, order[3], order[0])
    assert f"{order[4].player.name}, who" in (await track.mod.say("!giveaway next")).text


async def test_a_crash_in_mid_payment_logs_the_winner_once(track, chat, monkeypatch):
    monkeypatch.setattr(payout, "PAID_AT_ONCE", 5)
    crashes = []

    async def crash_in_the_last_part(tx, _settlement):
        if len(await tx.rows("SELECT * FROM shares")) < 5:
            crashes.append(crashed_copy(chat))

    chat.host.settlements.on_settled(crash_in_the_last_part)
    order = await finish(track, await start(track))
    async with Chat(*crashes) as revived:
        await revived.restart()
        for each in (chat, revived):
            assert (await logged(each))[1:] == [("giveaway winner", order[0].player.name)]
        assert f"{order[0].player.name} wins" in await status(revived.viewer("Ann"))


async def test_one_that_is_stopped_or_cut_short_has_no_winner(track, chat):
    await start(track)
    await track.wait(7.8)
    assert "still on" in (await track.mod.say("!giveaway next")).text
    async with Chat(crashed_copy(chat)) as revived:
        await revived.clock.advance(CONNECTING + 1)
        assert "Nobody has won its prize." in revived.unasked[-1].text
        await track.mod.send("!event stop")
        assert (await track.state())["results"]["standings"] == []
        assert re.search(r"has no winner\..* The seed was", (await track.closing()).text)
        for each in (chat, revived):
            mod = each.viewer("Mod", Role.MOD)
            assert "stopped before the finish, so it has no winner" in await status(mod)
            assert "no winner to pass" in (await mod.say("!giveaway next")).text
            assert (await logged(each))[1:] == [("giveaway no winner", None)]
            assert await each.host.events[each.community].winners(10) == []
            assert await each.viewer("Viewer0").points() > 0


async def test_one_that_nobody_enters_has_no_winner(track):
    await start(track, 0)
    assert (await track.closing()).text.startswith("Nobody entered the giveaway")


@pytest.mark.parametrize("how", ["!mod panic", "!admin set barrage.blocked_words viewer, mug"])
async def test_a_hidden_winner_is_told_only_to_mods_off_stream(track, chat, how):
    await start(track, 2)
    await chat.viewer("Admin", Role.ADMIN).send(how)
    async with track.page() as page:
        closing = await track.closing()
    on_stream = await status(chat.viewer("Mod", Role.MOD, TWITCH))
    assert "It is in the log on the control page." in on_stream
    passed = (await track.mod.say("!giveaway next")).text
    on_air = (page.text, closing.text, closing.picture.alt, on_stream, passed)
    assert not re.search(r"[Vv]iewer\d|big. mug", str(on_air) + await status(chat.viewer("Ann")))
    private = await chat.viewer("Mod", Role.MOD, DISCORD).say("giveaway status", via=Via.SLASH)
    assert private.private
    assert f"passed to {(await logged(chat))[-1][1]} (viewer" in private.text


@pytest.mark.parametrize("entered_first", [(0,), (1,), (0, 1), (1, 0)])
async def test_a_wallet_has_one_entry_through_linking_and_unlinking(track, chat, entered_first):
    accounts = chat.viewer("Ann", channel=TWITCH), chat.viewer("Ann", channel=DISCORD)
    await start(track, 0)
    for which in entered_first:
        await accounts[which].send("!play")
    await link(chat, *accounts)
    for account in accounts:
        await account.send("!play")
    await chat.host.players.unlink(chat.community, accounts[1].player)
    for account in accounts:
        await account.send("!play")
    await track.closing()
    assert track.runner.report().players == 1
    assert [await each.points() > 0 for each in accounts] == [n == entered_first[0] for n in (0, 1)]


async def test_a_wallet_that_entered_gets_no_second_entry_by_unlinking(track, chat):
    accounts = chat.viewer("Ann", channel=TWITCH), chat.viewer("Ann", channel=DISCORD)
    await link(chat, *accounts)
    await start(track, 0)
    await accounts[1].send("!play")
    await chat.host.players.unlink(chat.community, accounts[1].player)
    assert "already" in (await accounts[1].say("play", via=Via.BUTTON)).text


async def test_the_barred_neither_enter_nor_stay_in(track, chat):
    admin = chat.viewer("Admin", Role.ADMIN)
    viewers = await start(track, 3)
    await chat.host.players.bar(chat.community, admin.player, audit.AuditEntry(admin.player, "bar"))
    await admin.send("!play")
    await admin.send("!admin bar Viewer0")
    await track.wait(7)
    await admin.send("!admin bar Viewer1")
    assert "Viewer2 wins!" in (await track.closing()).text
    assert [await each.points() > 0 for each in (admin, *viewers)] == [False, False, False, True]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("start", "Name the prize in up to 60 characters"),
        ("start \u200b", "Name the prize"),
        ("start " + "x" * (MAX_PRIZE + 1), "Name the prize"),
        ("start A key from example.com", "without a web address"),
        ("stop", "Stop one with !event stop."),
        ("A mug", "Start one with !giveaway start PRIZE."),
        ("next", "There is no winner"),
    ],
)
async def test_a_mistake_is_answered_with_the_right_form(track, typed, answer):
    reply = await track.mod.say(f"!giveaway {typed}")
    assert (reply.refused, answer in reply.text, track.runner.active) == (True, True, False)
