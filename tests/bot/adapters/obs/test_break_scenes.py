"""Scenes that start a break."""

import pytest


@pytest.fixture
def switch(streamer, obs):
    async def switch(scene):
        """Whether a break is on then."""
        await obs.switch(scene)
        await streamer.catches_up()
        return streamer.in_break

    return switch


@pytest.fixture(autouse=True)
async def _brb_is_ticked(streamer):
    await streamer.connect()
    await streamer.tick("BRB")


def ticked(view):
    return {each["name"]: each["overlay"] for each in view["scenes"] if each["starts_break"]}


async def test_a_ticked_scene_gets_the_overlay_and_a_break(streamer, obs, switch):
    assert (obs.sources_in("BRB"), streamer.in_break) == (["Chatcade"], False)
    await obs.switch("BRB")
    await streamer.until(lambda: streamer.in_break)
    await obs.switch("Game")
    await streamer.until(lambda: not streamer.in_break)
    await streamer.tick("Chatting")
    assert [await switch(each) for each in ("BRB", "Chatting")] == [True, True]
    await streamer.tick("Chatting", False)
    assert not streamer.in_break


async def test_the_overlay_is_put_back_when_the_scene_comes_on(obs, switch):
    obs.scenes["BRB"].clear()
    assert await switch("BRB")
    assert obs.sources_in("BRB") == ["Chatcade"]


async def test_a_mods_break_outlasts_the_scene(streamer, switch):
    await streamer.mod_says("!brb")
    assert [await switch(each) for each in ("BRB", "Game")] == [True, True]
    await streamer.press("forget")
    assert streamer.in_break


async def test_a_mod_can_end_the_scenes_break_and_begin_their_own(streamer, switch):
    await switch("BRB")
    await streamer.mod_says("!brb off")
    await streamer.catches_up()
    assert not streamer.in_break
    await streamer.mod_says("!brb")
    await streamer.restart()
    await streamer.sees(state="connected")
    assert await switch("Game")


async def test_it_follows_through_a_restart_of_chatcade(streamer, obs, switch):
    await streamer.restart(obs.switch("BRB"))
    await streamer.until(lambda: streamer.in_break)
    await streamer.restart()
    await streamer.sees(state="connected")
    assert await switch("BRB")
    await streamer.restart(obs.switch("Game"))
    await streamer.until(lambda: not streamer.in_break)


async def test_it_follows_through_a_restart_of_obs(streamer, obs, switch):
    await switch("BRB")
    await obs.stop()
    assert ticked(await streamer.sees(state="not_running")) == {"BRB": None}
    assert streamer.in_break
    await obs.start()
    await streamer.sees(state="connected", waiting=3)
    assert [await switch(each) for each in ("BRB", "Game", "BRB")] == [True, False, True]


async def test_the_break_ends_once_obs_has_been_gone_for_a_minute(streamer, obs, chat, switch):
    await switch("BRB")
    await obs.stop()
    began = chat.clock.monotonic()
    await streamer.until(lambda: not streamer.in_break, waiting=3)
    assert chat.clock.monotonic() - began >= 60
    await obs.start()
    await streamer.until(lambda: streamer.in_break, waiting=3)


async def test_a_kick_ends_the_break_that_no_scene_could_end(streamer, obs, switch):
    await switch("BRB")
    await obs.hang_up(4011)
    await streamer.until(lambda: not streamer.in_break)


async def test_so_does_taking_consent_back(streamer, switch):
    await switch("BRB")
    await streamer.press("forget")
    assert not streamer.in_break


async def test_a_stream_that_starts_in_the_scene_starts_with_a_break(streamer, obs, switch):
    await switch("BRB")
    await streamer.mod_says("!brb off")
    await obs.tell("StreamStateChanged", outputState="OBS_WEBSOCKET_OUTPUT_STARTED")
    await streamer.until(lambda: streamer.in_break)


@pytest.mark.parametrize("has_uuids", [True, False])
async def test_a_scene_is_followed_to_its_new_name(streamer, obs, switch, caplog, has_uuids):
    caplog.set_level("INFO")
    obs.has_uuids = has_uuids
    await switch("BRB")
    await obs.rename("BRB", "Tea ☕")
    await streamer.catches_up()
    await streamer.restart()
    assert ticked(await streamer.sees(state="connected")) == {"Tea ☕": "ready"}
    assert streamer.in_break
    assert caplog.text.count("has started a break") == 1


@pytest.mark.parametrize(
    ("has_uuids", "shown"), [(True, {"Tea": "ready"}), (False, {"BRB": "gone"})]
)
async def test_a_rename_while_chatcade_was_off(streamer, obs, has_uuids, shown):
    obs.has_uuids = has_uuids
    await streamer.catches_up()
    await streamer.restart(obs.rename("BRB", "Tea"))
    await streamer.sees(state="connected")
    await streamer.catches_up()
    assert ticked(await streamer.look()) == shown


async def test_with_events_off_the_panel_says_why_there_is_no_break(streamer, chat, switch):
    await chat.set("barrage.channels", "none")
    assert not await switch("BRB")
    assert (await streamer.look())["failure"] == "events_off"


async def test_the_scenes_have_a_limit(streamer, monkeypatch):
    monkeypatch.setattr("bot.adapters.obs.link.MAX_BREAK_SCENES", 1)
    answer = await streamer.ask("POST", "/scenes", {"scene": "Game", "starts_break": True})
    assert answer == (400, {"error": "At most 1 scenes can start a break."})
    assert ticked(await streamer.tick("BRB")) == {"BRB": "ready"}
