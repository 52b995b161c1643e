import os
import time

import pytest
from discord import Permissions

from bot.app import open_app
from bot.features.shop import rewards
from tests.bot.store.folders import overwrite_pages
from tests.standins.discord_loopback import ENOUGH, TOKEN


def problems(outcome):
    found = [" ".join(line.split()[1:]) for line in outcome.text.splitlines() if "PROBLEM" in line]
    assert outcome.status == bool(found)
    assert TOKEN not in outcome.text
    return found


@pytest.fixture
async def doctor(chatcade, twitch, free_port):
    """Set up for both platforms. Calling it gives the problems."""
    flags = ["--twitch-client-id", twitch.client_id, "--discord-token", TOKEN]
    await chatcade("setup", "--channel", "streamer", *flags)

    async def doctor(port=free_port):
        return problems(await chatcade("doctor", "--port", port))

    return doctor


async def test_before_set_up_it_says_so_and_makes_nothing(chatcade, free_port):
    found = problems(await chatcade("doctor", "--port", free_port))
    assert found == [
        "Config No platform is set up. Add one on the home page, or with `chatcade setup`."
    ]
    assert not chatcade.data_dir.exists()


async def test_a_good_set_up_has_no_problem(doctor):
    assert await doctor() == []


async def test_one_problem_hides_no_other(chatcade, doctor, taken_port):
    await chatcade("backup")
    overwrite_pages(chatcade.data_dir / "chatcade.db")
    overwrite_pages(next((chatcade.data_dir / "backups").iterdir()))
    chatcade.write("config.toml", "[barrage]\nrewrad = 3")
    config, database, backup, port = await doctor(taken_port)
    assert "Did you mean barrage.reward?" in config
    assert "chatcade restore" in database
    assert "chatcade backup" in backup
    assert f"Port {taken_port} is in use" in port


async def test_twitch_faults(chatcade, doctor, twitch):
    twitch.sign_in(chatcade.data_dir, scopes=("user:read:chat",))
    (found,) = await doctor()
    assert "user:write:chat" in found
    twitch.oauth.revoke()
    twitch.missing.add("streamer")
    revoked, missing = await doctor()
    assert "Sign in again" in revoked
    assert "There is no channel streamer" in missing


async def test_discord_faults(chatcade, doctor, discord):
    chatcade.write(".env", "CHATCADE_DISCORD_MESSAGE_CONTENT=on")
    discord.servers = [(1001, "The Den", ENOUGH & ~32768)]
    intent, permission = await doctor()
    assert "Message Content intent" in intent
    assert "In The Den the bot lacks Attach Files. Add it again with https://" in permission
    discord.servers, discord.message_content = [], True
    (absent,) = await doctor()
    assert "isn't in the server 1001" in absent
    discord.token = "a new one"
    (refused,) = await doctor()
    assert "token" in refused


async def test_manage_roles_is_needed_once_the_shop_sells_a_role(chatcade, doctor, discord):
    async with open_app(chatcade.data_dir) as app, app.host.db.transaction() as tx:
        reward = rewards.Reward(0, "VIP", 100, rewards.RewardKind.ROLE, "77")
        await rewards.save(tx, app.host.communities.main.id, reward, None)
    (found,) = await doctor()
    assert "lacks Manage Roles. Under Server Settings > Roles" in found
    discord.servers = [(1001, "The Den", ENOUGH | Permissions(manage_roles=True).value)]
    assert await doctor() == []


async def test_while_live_it_sees_the_overlay_the_links_and_a_changed_config(chatcade, twitch):
    chatcade.write(".env", "CHATCADE_TWITCH_CHANNEL=streamer\nCHATCADE_API_TOKEN=the-control-token")
    async with chatcade.live() as live:
        await live.shows("anonymously")
        (found,) = problems(await chatcade("doctor"))
        assert "The overlay isn't connected" in found
        assert "overlay.html" in found

        token = (await live.get("status"))["overlay_url"].partition("token=")[2]
        async with live.session.ws_connect(f"{live.url}/overlay/socket") as page:
            await page.send_json({"type": "hello", "token": token})
            await page.receive_json()
            assert problems(await chatcade("doctor")) == []

            twitch.go_down()
            await live.shows("is down")
            os.utime(chatcade.data_dir / "config.toml", (time.time(),) * 2)
            unreachable, changed, link = problems(await chatcade("doctor"))
    assert "Twitch can't be reached" in unreachable
    assert "config.toml has changed" in changed
    assert link.startswith("Twitch Not connected")


@pytest.mark.parametrize("channel", ["streamer", ""])
async def test_a_running_copy_is_asked_whether_it_has_a_platform(chatcade, monkeypatch, channel):
    monkeypatch.setenv("CHATCADE_TWITCH_CHANNEL", channel)
    async with chatcade.live() as live:
        monkeypatch.delenv("CHATCADE_TWITCH_CHANNEL")
        await live.shows("anonymously" if channel else "Ctrl-C")
        outcome = await chatcade("doctor")
    assert ("No platform is set up" in outcome.text) == (not channel)


async def test_a_sign_in_that_is_revoked_while_live_is_a_problem(chatcade, twitch):
    await chatcade("setup", "--channel", "streamer", "--twitch-client-id", twitch.client_id)
    async with chatcade.live() as live:
        await live.shows("chat as streamer")
        twitch.oauth.approve_as = None
        twitch.oauth.revoke()
        await twitch.chat("ann", "!rewards")
        await live.shows(r"no longer works[\s\S]*anonymously")
        without_the_token = await chatcade("doctor")
        chatcade.write(".env", "CHATCADE_API_TOKEN=the-control-token")
        outcome = await chatcade("doctor")
    assert "Signed in as" not in outcome.text
    assert [found for found in problems(outcome) if "sign-in no longer works" in found]
    assert [found for found in problems(without_the_token) if "can't be answered" in found]


async def test_a_confidential_application_is_caught_by_setup_and_by_doctor(
    chatcade, doctor, twitch
):
    twitch.oauth.confidential = True
    saved = chatcade.read("tokens/twitch.json")
    outcome = await chatcade("setup", "--sign-in")
    assert outcome.status == 1
    assert "register a new application with the client type Public" in outcome.text
    assert chatcade.read("tokens/twitch.json") == saved

    twitch.sign_in(chatcade.data_dir, renewed=False)  # As 0.1.0 left it.
    (found,) = await doctor()
    assert "register a new application with the client type Public" in found


@pytest.mark.parametrize("knows_client_id", [True, False])
async def test_after_a_sign_in_while_live_it_does_not_ask_for_one(
    chatcade, twitch, monkeypatch, knows_client_id
):
    chatcade.write(".env", "CHATCADE_TWITCH_CHANNEL=streamer\nCHATCADE_API_TOKEN=the-control-token")
    monkeypatch.setenv("CHATCADE_TWITCH_CLIENT_ID", twitch.client_id * knows_client_id)
    twitch.oauth.approve_as = None
    async with chatcade.live() as live:
        await live.shows("anonymously")
        monkeypatch.setenv("CHATCADE_TWITCH_CLIENT_ID", twitch.client_id)
        twitch.sign_in(chatcade.data_dir)
        outcome = await chatcade("doctor")
        if knows_client_id:
            await live.shows("chat as streamer")
    assert "Signed in as streamer" in outcome.text
    assert "sign in" not in outcome.text.lower()
    assert knows_client_id or "Reload the config" in outcome.text
