"""A platform and an event mode that the product knows nothing of, played one through the other."""

import pytest

from bot.adapters import PLATFORMS
from bot.app import read_config
from bot.features import FEATURES
from bot.features.barrage.report import barrage_report
from bot.host.feature import Feature
from bot.model.message import Role
from tests.bot.features.barrage.studio import Studio
from tests.chat import Chat
from tests.contracts.toy_mode import PRIZE, dice_feature
from tests.contracts.toy_platform import Pigeon
from tests.standins.twitch import until
from tests.totals import LifetimeTotals, lifetime_totals


@pytest.fixture
def pigeon():
    return Pigeon()


@pytest.fixture
def settled():
    return []


@pytest.fixture
async def chat(tmp_path, pigeon, settled):
    async def on_settled(tx, settlement):
        rows = await tx.rows("SELECT name, shares.points FROM shares JOIN accounts ON id = account")
        settled.append((settlement.game, settlement.ending, dict(rows)))

    (tmp_path / "config.toml").write_text('[communities.main]\npigeon_loft = "Roof"', "utf-8")
    platforms = (*PLATFORMS, pigeon.platform)
    features = (*FEATURES, dice_feature, lambda _host: Feature(on_settled=on_settled))
    config = read_config(tmp_path, {}, platforms)
    async with (
        Chat(tmp_path, config, platforms=platforms, features=features) as opened,
        opened.app.live(),
    ):
        yield opened


def player(chat, name):
    viewer = chat.viewer(name)
    viewer.player = type(viewer.player)("pigeon", name.lower(), name)
    return viewer


async def hears(pigeon, text):
    await until(lambda: any(text in line for line in pigeon.said))


async def test_dice_are_played_in_a_loft_shown_on_the_overlay_and_paid(chat, pigeon, settled):
    async with Studio(chat).page() as page:
        pigeon.chat("Mo", "!dice", Role.MOD)
        await hears(pigeon, "Dice! Type !fire to roll.")
        for name in ("Ann", "Bob", "Ann", "Ann", "Ann", "Ann", "Ann", "Ann"):
            pigeon.chat(name, "!fire")
        await pigeon.delivered()
        await chat.clock.advance(4)

    rolls = [roll for frame in page.of_type("rolls") for roll in frame["rolls"]]
    pips = {name: sum(count for who, count in rolls if who == name) for name in ("Ann", "Bob")}
    (results,) = page.of_type("results")
    assert (len(rolls), results["scene"], results["results"]["winners"]) == (8, "dice", ["Ann"])
    earned = {"Ann": pips["Ann"] + PRIZE, "Bob": pips["Bob"]}
    assert {name: await player(chat, name).points() for name in earned} == earned
    assert settled == [("dice", "rolled", earned)]
    assert await lifetime_totals(chat.host.db, chat.community.id, player(chat, "Ann").player) == {
        "dice": LifetimeTotals(1, 1, pips["Ann"], earned["Ann"])
    }

    await chat.clock.advance(5)
    await hears(pigeon, "The dice are done. Winners: Ann.")
    pigeon.chat("Bob", "!rewards")
    await hears(pigeon, f"@Bob You have {pips['Bob']} point")
    pigeon.chat("Mo", "!mod status", Role.MOD)
    await hears(pigeon, "Pigeon: connected.")
    await hears(pigeon, f"The dice paid {sum(earned.values())}.")
    assert barrage_report(chat.host.events[chat.community]).phase == "idle"


async def test_the_loft_plays_all_else_too_and_one_event_waits_for_another(chat, pigeon):
    await chat.set("event.modes", "barrage")
    await chat.set("barrage.on_raid", "10")
    pigeon.chat("Ann", "!cota play")
    await hears(pigeon, "Black or Red?")
    pigeon.raid(10)
    await hears(pigeon, "Barrage!")
    pigeon.chat("Ann", "!fire")
    pigeon.chat("Mo", "!dice", Role.MOD)
    await hears(pigeon, chat.community.words("barrage.start.already"))
    assert barrage_report(chat.host.events[chat.community]).shooters == 1
    assert chat.community.live is True
