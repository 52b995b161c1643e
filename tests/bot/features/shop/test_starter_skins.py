import shutil
from pathlib import Path

from bot.features.shop.skins import SKINS, STARTER_PRICES
from bot.model.message import Role
from tests.chat import TWITCH, Chat
from tests.shopping import rich, told


async def test_a_new_community_sells_every_skin(chat):
    assert set(STARTER_PRICES) == set(SKINS)
    ann = await rich(chat, "Ann", 300)
    assert "#1 Neon racer (300 points, rocket skin)" in await told(ann, "!shop")
    await ann.say("!buy neon")
    assert chat.community.people.skin(ann.player) == "neon"


async def test_what_an_admin_removes_stays_away(chat):
    boss = chat.viewer("Boss", Role.ADMIN)
    for skin in SKINS:
        await boss.say(f"!admin shop remove {skin}")
    await chat.restart()
    assert "empty" in await told(boss, "!shop")


async def test_an_admins_own_rewards_come_first_and_replace_a_skins_terms(chat):
    boss = chat.viewer("Boss", Role.ADMIN, TWITCH)
    await boss.say("!admin shop add Poster 100")
    assert (await told(boss, "!shop")).splitlines()[1] == "#7 Poster (100 points)"
    assert "Added: #6 Dragon (2,000" in await told(boss, "!admin shop add skin: dragon price: 2000")
    assert "already has Dragon" in await told(boss, "!admin shop add skin: dragon price: 5")


async def test_an_upgraded_shop_is_left_as_it_is(tmp_path):
    shutil.copytree(Path(__file__).parents[3] / "released" / "0.1.0", tmp_path / "data")
    async with Chat(tmp_path / "data") as chat:
        assert (await told(chat.viewer("Zed"), "!shop")).splitlines()[1:] == [
            "#1 Song (40 points, 6 left)",
            "#2 Golden rocket (25 points, rocket skin)",
        ]


async def test_each_skin_has_a_picture_on_offer(chat):
    viewer = chat.viewer("Ann")
    offers = [await viewer.say(f"!shop {number}") for number in range(1, len(SKINS) + 1)]
    assert len({offer.picture.draw() for offer in offers}) == len(SKINS)
