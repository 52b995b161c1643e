"""Adding and mending the overlay's source, among the streamer's own."""

import asyncio
from copy import deepcopy

import pytest

from tests.standins.obs import BROWSER


def settings(obs, name="Chatcade"):
    return obs.inputs[name]["settings"]


def bounds(item):
    return item["transform"]["boundsWidth"], item["transform"]["boundsHeight"]


@pytest.mark.parametrize("has_uuids", [True, False])
async def test_one_press_adds_the_waiting_file_to_the_scene_on_air(streamer, obs, has_uuids):
    obs.has_uuids, obs.program = has_uuids, "Chatting"
    view = await streamer.press("allow")
    assert (view["overlay"], view["scene"], view["source"]) == ("ready", "Chatting", "Chatcade")
    assert [(each["name"], each["overlay"]) for each in view["scenes"]] == [
        ("Game", "missing"),
        ("BRB", "missing"),
        ("Chatting", "ready"),
    ]
    # It is on air at once, so it is whole from the first request, and blank without Chatcade.
    assert "SetInputSettings" not in obs.asked
    assert settings(obs) == {
        "is_local_file": True,
        "local_file": streamer.file,
        "chatcade_file": streamer.file,
        "width": 2560,
        "height": 1440,
        "reroute_audio": True,
    }
    (item,) = obs.scenes["Chatting"]
    assert (bounds(item), item["sceneItemLocked"]) == ((2560, 1440), True)


async def test_pressing_again_adds_nothing_and_restarts_no_page(streamer, obs):
    await streamer.connect()
    obs.restarts = 0
    await asyncio.gather(*(streamer.press("overlay", scene=name) for name in ["Game", "BRB"] * 3))
    assert [obs.sources_in(name) for name in obs.scenes] == [["Chatcade"], ["Chatcade"], []]
    assert (list(obs.inputs), obs.restarts) == (["Chatcade"], 0)


async def test_a_renamed_hidden_source_is_mended_for_a_new_canvas(streamer, obs):
    await streamer.connect()
    (item,) = obs.scenes["Game"]
    obs.inputs["Games"], item["sourceName"] = obs.inputs.pop("Chatcade"), "Games"
    settings(obs, "Games").update(css="mine", reroute_audio=False)
    obs.canvas, obs.restarts = (1080, 1920), 0
    await streamer.sees(overlay="outdated", source="Games")
    item["sceneItemEnabled"] = False
    await streamer.sees(overlay="hidden")
    assert (await streamer.press("overlay", scene="Game"))["overlay"] == "ready"
    kept = {"width": 1080, "height": 1920, "css": "mine", "reroute_audio": False}
    assert settings(obs, "Games").items() >= kept.items()
    assert (bounds(item), list(obs.inputs), obs.restarts) == ((1080, 1920), ["Games"], 0)


async def test_the_streamers_own_sources_are_never_touched(streamer, obs, chat, tmp_path):
    address = chat.host.addresses.overlay(chat.community)
    other = tmp_path / "overlay.html"
    other.touch()
    standings = streamer.file.replace("overlay.html", "standings.html")
    obs.scenes["Chatcade 2"] = []
    obs.add("Game", "Chatcade", "image_source", file="logo.png")
    obs.add("Game", "Chatcade 3", url="https://alerts.example/overlay#token=abc")
    obs.add("Game", "Standings", url=f"{address}&show=standings")
    obs.add("Game", "Broken", url="http://[", local_file=streamer.file)
    obs.add("Game", "A copy", is_local_file=True, local_file=standings, chatcade_file=streamer.file)
    obs.add("Game", "Other", is_local_file=True, local_file=str(other), chatcade_file=str(other))
    obs.add("Game", "Lost", is_local_file=True, local_file=str(tmp_path / "gone/overlay.html"))
    obs.add("BRB", "Tall", is_local_file=True, local_file=streamer.file, width=1080, height=1920)
    inputs, items = deepcopy(obs.inputs), deepcopy(obs.scenes["Game"])
    assert (await streamer.connect())["source"] == "Chatcade 4"
    assert {name: obs.inputs[name] for name in inputs} == inputs
    assert obs.scenes["Game"][:-1] == items


@pytest.mark.parametrize("by_address", [False, True])
async def test_one_added_by_hand_is_used_as_it_is(streamer, obs, chat, by_address):
    address = chat.host.addresses.overlay(chat.community).replace("127.0.0.1", "localhost")
    opens = {"url": address} if by_address else {"is_local_file": True, "local_file": streamer.file}
    item = obs.add("Game", "Mine", width=1280, height=720, **opens)
    before = deepcopy((obs.inputs, item))
    await streamer.connect()
    await streamer.press("overlay", scene="BRB")
    assert (obs.inputs, item) == before
    assert obs.sources_in("BRB") == ["Mine"]


@pytest.mark.parametrize("fault", ["size", "token", "port", "folder"])
async def test_one_that_no_longer_works_is_mended(streamer, obs, chat, tmp_path, fault):
    token, moved = chat.community.tokens.overlay, str(tmp_path / "old" / "overlay.html")
    broken = {
        "size": {"is_local_file": True, "local_file": streamer.file},
        "token": {"url": f"{streamer.site.url}/overlay#token=replaced"},
        "port": {"url": f"http://127.0.0.1:1/overlay#token={token}"},
        "folder": {"is_local_file": True, "local_file": moved, "chatcade_file": moved},
    }
    item = obs.add("Game", "Mine", **broken[fault])
    await streamer.connect()
    wanted = {"is_local_file": True, "local_file": streamer.file, "width": 2560, "height": 1440}
    assert settings(obs, "Mine").items() >= wanted.items()
    assert (list(obs.inputs), bounds(item)) == (["Mine"], (2560, 1440))


async def test_one_in_a_group_or_an_inner_scene_counts(streamer, obs):
    await streamer.connect()
    obs.groups["Layers"] = []
    obs.place("Layers", "Game")
    group = obs.place("BRB", "Layers")
    await streamer.press("overlay", scene="BRB")
    assert obs.sources_in("BRB") == ["Layers"]
    group["sceneItemEnabled"] = False
    await streamer.press("overlay", scene="BRB")
    assert (obs.sources_in("BRB"), group["sceneItemEnabled"]) == (["Layers", "Chatcade"], False)


async def test_after_a_restart_the_file_is_read_again_and_nothing_else_changes(streamer, obs):
    await streamer.connect()
    obs.asked.clear()
    await streamer.restart()
    await streamer.until(lambda: obs.changes)
    await streamer.catches_up()
    assert obs.changes == ["PressInputPropertiesButton"]


async def test_a_source_that_the_streamer_deleted_stays_deleted(streamer, obs):
    await streamer.connect()
    obs.inputs.clear()
    obs.scenes["Game"].clear()
    await streamer.restart()
    await streamer.sees(state="connected")
    await streamer.catches_up()
    assert obs.inputs == {}


async def test_without_a_browser_it_waits_for_an_obs_that_has_one(streamer, obs):
    obs.kinds.remove(BROWSER)
    assert (await streamer.press("allow"))["overlay"] == "no_browser"
    assert obs.changes == []
    obs.kinds.append(BROWSER)
    await obs.hang_up(1001)
    await streamer.sees(overlay="ready", waiting=3)


async def test_a_refusal_is_shown_until_the_next_press(streamer, obs):
    obs.failing["CreateInput"] = 700
    view = await streamer.press("allow")
    assert (view["overlay"], view["failure"]) == ("missing", "refused")
    obs.failing.clear()
    view = await streamer.press("overlay", scene="Game")
    assert (view["overlay"], view["failure"]) == ("ready", None)
    assert (await streamer.tick("No such scene"))["failure"] == "refused"
