"""`chatcade import`, with Chatcade stopped and running."""

from bot.app import read_config
from bot.cli.lastrun import note_run
from bot.features.point_import.arrivals import GATHER
from bot.point_files.model import MAX_BYTES
from tests.bot.adapters.web.conftest import serving
from tests.bot.one_game.chats import open_chats, viewer
from tests.bot.point_files.workbooks import workbook


async def test_while_stopped(chatcade, tmp_path):
    path = tmp_path / "Zoë's points.csv"
    path.write_text("Name,Gold,Gems\nann,100,1\n\x1b[2Jbob,5,1\n" + "cy,0,0\n" * 60)
    assert 'For example: --column "Gold"' in (await chatcade("import", path, "--yes")).text
    refused = await chatcade("import", path, "--column", "gold", typed=["n"])
    assert (refused.status, "\x1b" in refused.text) == (1, False)
    assert "Line 3, ?[2Jbob: The name has control characters" in refused.text
    assert len(chatcade.read("exports/skipped-rows.txt").splitlines()) == 61
    done = await chatcade("import", path, "--column", "gold", "--rate", "0.5", typed=["y"])
    assert "Import 1 is done. 50 points for 1 viewer" in done.text
    assert "Zoë's points.csv: 50 points" in (await chatcade("import")).text
    assert "Undone" in (await chatcade("import", "--undo", 1, typed=["y"])).text


async def test_what_is_refused_before_any_reading(chatcade, tmp_path):
    path = tmp_path / "points.csv"
    assert "can't be read" in (await chatcade("import", path)).text
    path.write_text("ann,5")
    for flag, told in (("--platform", "Choose one of these"), ("--community", "There is: main")):
        assert told in (await chatcade("import", path, flag, "mixer")).text
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "up to 64 MB" in (await chatcade("import", path)).text


async def test_the_page_offers_the_streamers_own_platform_first(tmp_path):
    (tmp_path / "config.toml").write_text('[communities.main]\nkick_channel = "streamer"')
    async with serving(tmp_path, read_config(tmp_path)) as client:
        assert next(iter((await client.get("/control/imports"))["platforms"])) == "kick"


async def test_while_running(chatcade, tmp_path, monkeypatch):
    path = tmp_path / "Currency.xlsx"
    path.write_bytes(workbook(Currency=[("Ann", "Unranked", 1200, 3)]))
    async with serving(chatcade.data_dir) as client:
        assert "doesn't answer" in (await chatcade("import", path, "--yes")).text
        note_run(chatcade.data_dir, client.site.url)
        done = await chatcade("import", path, "--platform", "API", "--yes")
        assert (done.status, "Import 1 is done" in done.text) == (0, True)
        assert "1 viewer on API gets" in done.text
        assert "1,200" in (await client.say("ann", "!rewards"))[0]["text"]
        path.write_text("user;points\nann;1.200")
        again = await chatcade("import", path, "--platform", "api", "--yes")
        assert (again.status, "nothing is paid again" in again.text) == (0, True)
        await chatcade("import", "--undo", 1, "--yes")
        assert (await client.get("/api/v1/points/ann"))["points"] == 0

        stale = {"file": "old", "rate": "1"}
        assert (
            "Choose it again" in (await client.error("POST", "/control/imports/run", json=stale))[1]
        )
        monkeypatch.setattr("bot.adapters.web.panels.imports.MAX_BYTES", 100)
        assert (await client.error("POST", "/control/imports/read", data=b"a" * 101))[0] == 413


async def test_a_chat_that_plays_for_fun_gets_no_imported_points(chatcade, tmp_path):
    path = tmp_path / "points.csv"
    path.write_text("name,points\nann,100\n")
    bring = "import", path, "--platform", "youtube", "--yes"
    async with open_chats(chatcade.data_dir) as chat:
        await chat.set("youtube.rewards", "off")
    assert "turn on the setting youtube.rewards" in (await chatcade(*bring)).text
    async with serving(chatcade.data_dir) as client:
        note_run(chatcade.data_dir, client.site.url)
        assert "turn on the setting youtube.rewards" in (await chatcade(*bring)).text
    async with open_chats(chatcade.data_dir) as chat:
        await chat.set("youtube.rewards", "on")
    assert "1 balance is waiting" in (await chatcade(*bring)).text
    async with open_chats(chatcade.data_dir) as chat:
        ann = viewer(chat, "youtube", "Ann")
        for state, points in (("off", 0), ("on", 100)):
            await chat.set("youtube.rewards", state)
            await ann.send("hello")
            await chat.clock.advance(GATHER)
            assert await ann.points() == points
