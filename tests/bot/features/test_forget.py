import asyncio
import shutil

from bot.host.command_queue import AT_ONCE
from bot.model.message import Role, Via
from bot.store import database
from tests.bot.features.barrage.studio import Studio
from tests.bot.features.test_cota import win
from tests.bot.features.test_link import link
from tests.bot.store.folders import another_program
from tests.chat import DISCORD, TWITCH, Chat
from tests.events import save_barrage
from tests.rigging import finish_yahtzee
from tests.standins.twitch import until

EXPORTING = "BEGIN; SELECT * FROM accounts"


async def forget(viewer):
    await viewer.say("!forgetme")
    return await viewer.say("!forgetme confirm")


def on_disk(chat):
    return b"".join(path.read_bytes() for path in chat.data_dir.glob("chatcade.db*"))


async def test_it_asks_first_and_the_question_runs_out(chat):
    ann = chat.viewer("Ann")
    await win(ann)
    assert "To go ahead" in (await ann.say("!forgetme confirm")).text
    await chat.clock.advance(121)
    assert "To go ahead" in (await ann.say("!forgetme confirm")).text
    assert await ann.points() == 50


async def test_nothing_of_the_player_is_left_and_others_play_on(chat):
    zed, bob = chat.viewer("Zedekiah", Role.ADMIN, user_id="u987654"), chat.viewer("Bob")
    await win(zed)
    await zed.say("!admin points zedekiah 5")
    await zed.send("!barrage start 3")
    await zed.send("!fire")
    await zed.send("some words in chat")
    assert "during an event" in (await forget(zed)).text
    await chat.clock.advance(30)
    await zed.say("!cota play")
    await zed.say("!yahtzee 2")
    await bob.say("!yahtzee join")
    assert b"Zedekiah" in on_disk(chat)
    assert b"some words" not in on_disk(chat)
    assert "erased" in (await forget(zed)).text
    for trace in (b"Zedekiah", b"zedekiah", b"u987654"):
        assert trace not in on_disk(chat)
    await chat.restart()
    assert await zed.points() == 0
    assert "Total for A former player" in (await finish_yahtzee(bob)).text
    assert "A former player: admin points +5" in (await zed.say("!admin log")).text


async def test_it_lifts_no_bar_cap_or_wait(chat):
    ann, annie = chat.viewer("Ann", channel=TWITCH), chat.viewer("Annie", channel=DISCORD)
    boss = chat.viewer("Boss", Role.ADMIN)
    await chat.set("tables.daily_points", 60)
    await link(ann, annie)
    await win(annie)
    await boss.say("!admin bar annie")
    await forget(annie)
    await chat.restart()
    assert await annie.send("!cota") == []
    await boss.say("!admin unbar annie")
    await win(annie)
    assert await annie.points() == 10
    assert "30 days" in (await annie.say("link", via=Via.SLASH)).text
    await chat.restart(after=24 * 3600)
    await win(annie)
    assert await annie.points() == 60


async def test_only_the_button_under_ones_own_question_erases(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")
    await win(bob)
    for_ann = await ann.say("!forgetme")
    for _ in range(2):
        for_bob = await bob.click(for_ann, for_ann.choices[0].command)
    assert await bob.points() == 50
    assert "erased" in (await bob.click(for_bob, for_bob.choices[0].command)).text
    assert await bob.points() == 0


async def test_the_results_of_the_barrage_just_ended_drop_the_name(chat):
    studio, zed = Studio(chat), chat.viewer("Zedekiah")
    await studio.start(hits=10_000)
    await zed.send("!fire")
    await studio.finish()
    await studio.wait(0.5)
    assert "Zedekiah" in str(await studio.reload())
    await forget(zed)
    assert "Zedekiah" not in str(await studio.reload())
    await studio.wait(6)
    assert "Best: " in chat.unasked[-1].text
    assert "Zedekiah" not in chat.unasked[-1].text
    assert b"Zedekiah" not in on_disk(chat)


async def test_during_an_export_nothing_waits_and_the_name_goes_when_that_ends(chat, monkeypatch):
    monkeypatch.setattr(database, "SCRUB_AGAIN", 0.01)
    zed, bob = chat.viewer("Zedekiah"), chat.viewer("Bob")
    await win(zed)
    with another_program(chat.data_dir, EXPORTING):
        assert "erased" in (await forget(zed)).text
        await win(bob)
        assert (chat.data_dir / "chatcade.db-wal").stat().st_size
    await until(lambda: b"Zedekiah" not in on_disk(chat))
    assert await bob.points() == 50


async def test_if_chatcade_ends_before_the_export_the_name_goes_at_the_next_start(chat, tmp_path):
    await win(zed := chat.viewer("Zedekiah"))
    with another_program(chat.data_dir, EXPORTING):
        await forget(zed)
        shutil.copytree(chat.data_dir, tmp_path / "later")
    later = Chat(tmp_path / "later")
    assert b"Zedekiah" in on_disk(later)
    async with later:
        assert b"Zedekiah" not in on_disk(later)


async def test_erasing_one_costs_the_same_after_a_larger_crowd(chat):
    """Counted in steps of SQLite's virtual machine, which no load on this one can change."""
    work, writer = [], chat.host.db._writer
    for size in (10, 2000):
        crowd = [chat.viewer(f"{size}-{n}") for n in range(size)]
        await save_barrage(chat.host, chat.community, size, [each.player for each in crowd])
        await writer.set_progress_handler(lambda size=size: work.append(size), 10)
        await forget(crowd[0])
        await writer.set_progress_handler(None, 0)
    assert 0 < work.count(2000) < 1.5 * work.count(10)


async def test_a_move_elsewhere_does_not_wait_for_a_crowd_to_be_erased(chat):
    crowd = [chat.viewer(f"Viewer{n}") for n in range(40)]
    await save_barrage(chat.host, chat.community, 1, [each.player for each in crowd])
    async with chat.host.db.turn():
        erasing = asyncio.gather(*map(forget, crowd))
        lines = chat.host.db._writers._waiting.values()
        await until(lambda: sum(map(len, lines)) >= AT_ONCE)
    while await crowd[0].points():
        pass
    await chat.viewer("Ann", channel=DISCORD).say("!cota play")
    ((left,),) = await chat.host.db.rows("SELECT count(*) FROM event_players")
    await erasing
    assert left > 20


async def test_the_others_keep_their_review_and_the_table_goes_with_the_last_of_them(chat):
    zed, bob = chat.viewer("Zedekiah"), chat.viewer("Bob")
    await zed.say("!yahtzee 2")
    await bob.say("!yahtzee join")
    await finish_yahtzee(zed, bob)
    review = (await bob.say("!yahtzee review")).text
    await forget(zed)
    assert b"Zedekiah" not in on_disk(chat)
    assert (await bob.say("!yahtzee review")).text == review
    assert review.startswith("Review for Bob")
    await forget(bob)
    assert not await chat.host.db.rows("SELECT * FROM tables")
