import pytest

from bot.features.shop import admins
from bot.model.message import Role, Via
from bot.model.players import API_CHANNEL
from tests.chat import DISCORD, TWITCH
from tests.shopping import told


async def test_terms_are_read_as_people_type_them(boss):
    for typed, entry in {
        "Hydrate 50": "Hydrate (50 points)",
        '"Top 10" 1,500 points': "Top 10 (1,500 points)",
        "Story time 20, stock 3, limit 1": "Story time (20 points, 3 left, 1 per viewer)",
        "Mug PRICE=5 stock: unlimited": "Mug (5 points)",
        "Shed skin 7 stock 0": "Shed skin (7 points, sold out)",
        "skin: Neon 900": "Neon racer (900 points, rocket skin)",
    }.items():
        assert entry in await told(boss, f"!admin shop add {typed}")
    slash = await told(boss, "admin shop add Speed limit 5 price: 9", via=Via.SLASH)
    assert "Speed limit 5 (9 points)" in slash
    assert "a name and a price" in await told(boss, "admin shop add Top 10", via=Via.SLASH)


async def test_terms_are_read_from_a_japanese_keyboard_and_names_stay_as_typed(boss):
    for typed, entry in {
        "add ＶＩＰ席\u3000ｐｒｉｃｅ：１万": "ＶＩＰ席 (10,000 points)",
        "add マグ\u3000５００、ｓｔｏｃｋ\u3000３，\u3000ＬＩＭＩＴ＝１": "3 left, 1 per viewer",
        "change マグ、ｓｔｏｃｋ\u3000ｏｆｆ": "マグ (500 points, 1 per viewer)",
        "add 帽子，price：500，stock：5": "帽子 (500 points, 5 left)",
        "add ｓｋｉｎ\u3000ｎｅｏｎ\u3000９００": "Neon racer (900 points, rocket skin)",
        "add 「the ｔｉｍｅ：５」\u3000２０": "the ｔｉｍｅ：５ (20 points)",
        "add 歌\u3000１００\u3000ｓｔｏｋ：\u3000５": "Choose add, change or remove",
    }.items():
        assert entry in await told(boss, f"!admin shop {typed}"), typed


@pytest.mark.parametrize("label", ["price", "stock", "limit"])
async def test_zero_negative_and_huge_amounts_are_refused(boss, label):
    await boss.say("!admin shop add Poster 100 stock 5 limit 2")
    before = await told(boss, "!shop")
    unfit = ["-1", "−5", "1000001", "9" * 30, "1.5", "1e3", "1,00", "Ⅲ", "nan", ""]
    for amount in unfit + ["0"] * (label != "stock"):
        rest = "" if label == "price" else "5"
        for typed in (f"change poster {label}: {amount}", f"add Mug {rest} {label}: {amount}"):
            assert f"the {label} must be a whole number" in await told(boss, f"!admin shop {typed}")
    for amount in ("0", "-5", "9" * 30, "2.5"):
        assert "the price must be" in await told(boss, f"!admin shop add Mug {amount}")
    assert await told(boss, "!shop") == before


async def test_each_mistake_is_named_and_changes_nothing(chat, boss, monkeypatch):
    monkeypatch.setattr(admins, "MAX_REWARDS", 2)
    await boss.say("!admin shop add Poster 100")
    await boss.say("!admin shop add Mug 100")
    before = await told(boss, "!shop")
    for typed, answer in {
        "": "Choose add, change or remove",
        "add Hat": "Give a name and a price",
        "add 100": "needs a name",
        "add 12 100": "needs a name",
        "add Hug <@123> 100": "needs a name",
        f"add {'x' * 51} 100": "needs a name",
        "add Hat 100": "holds 2 rewards",
        "add Hat 5 skin: plaid": "the skins are gold, neon",
        "add Hat 5 skin: gold role: VIP": "not both",
        "add Hat 5 time: 2 days": "only a role",
        "add Hat 5 time: 0 days": "the time must be",
        "add Hat 5 time: 999 weeks": "the time must be",
        "add Hat 5 stock 1 stock 2": "given twice",
        "change mug name: POSTER": "already has",
        "change mug skin: gold": "another kind",
        "change mug": "what changes",
        "change hat price 5": "no such reward",
        "remove": "no such reward",
    }.items():
        assert answer in await told(boss, f"!admin shop {typed}"), typed
    streamer = chat.viewer("Streamer", Role.ADMIN, TWITCH)
    assert "link your Discord account" in await told(streamer, "!admin shop add 5 role: VIP")
    owner = chat.viewer("Owner", Role.ADMIN, DISCORD)
    assert "isn't in this community's" in await told(owner, "!admin shop add 5 role: VIP")
    owner.channel = API_CHANNEL
    assert "/admin shop on Discord" in await told(owner, "!admin shop add 5 role: VIP")
    assert await told(boss, "!shop") == before


async def test_changes_are_for_admins_and_are_logged(boss, mod):
    assert "Only admins" in await told(mod, "!admin shop add Poster 1")
    await boss.say("!admin shop add Poster 100 stock 5 limit 1")
    changed = await told(boss, "!admin shop change 1 stock unlimited")
    assert "Poster (100 points, 1 per viewer)" in changed
    await boss.say("!admin shop remove poster")
    log = (await told(boss, "!admin log")).splitlines()[1:]
    assert [line.partition(", ")[2] for line in log] == [
        "Boss: admin shop remove #1 Poster",
        "Boss: admin shop change #1 Poster (100 points, 1 per viewer)",
        "Boss: admin shop add #1 Poster (100 points, 5 left, 1 per viewer)",
    ]
