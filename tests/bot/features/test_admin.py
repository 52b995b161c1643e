import pytest
from PIL import Image

from bot.model.message import Role, Via
from config.settings.declare import show
from config.settings.tree import SETTINGS
from tests.bot.features.test_cota import win


@pytest.fixture
def boss(chat):
    return chat.viewer("Boss", Role.ADMIN)


async def test_a_change_applies_at_once_persists_and_can_be_reset(chat, boss):
    assert (await boss.say("!admin set cota.reward 75")).text == "Done: cota.reward is now 75."
    await win(boss)
    assert await boss.points() == 75
    await chat.restart()
    assert "cota.reward = 75 *" in (await boss.say("!admin show")).text
    assert "back to 50" in (await boss.say("!admin reset cota.reward")).text
    await chat.restart()
    assert "is 50." in (await boss.say("!admin show cota.reward?")).text


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("Barrage.Reward = 20", "barrage.reward", 20),
        ("barrage.reward=20", "barrage.reward", 20),
        ('barrage.reward "２０"', "barrage.reward", 20),
        ("stream.delay 2,5", "stream.delay", 2.5),
        ("twitch.pause-tables OFF", "twitch.pause_tables", False),
        ("chat.prefix =", "chat.prefix", "="),
    ],
)
async def test_values_are_read_as_people_type_them(chat, boss, typed, key, value):
    await boss.say(f"!admin set {typed}")
    assert chat.community.settings.get(key) == value


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("barrage.duration 0", 'barrage.duration must be a number from 1 to 600, not "0".'),
        ("barrage.duration nan", "from 1 to 600"),
        ("barrage.volleys 2.5", "a whole number"),
        ("barrage.reward -1", "from 0 to"),
        ("barage.reward 5", "Did you mean barrage.reward?"),
        ("barrage.reward", "Give a value"),
        ("chat.prefix /", "one to three of"),
        ("discord.token abc", "There is no setting"),
        ("", "Name a setting and its new value"),
    ],
)
async def test_a_bad_value_names_the_cause_and_changes_nothing(chat, boss, typed, reason):
    before = chat.community.settings
    assert reason in (await boss.say(f"!admin set {typed}")).text
    assert chat.community.settings == before


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_what_show_prints_can_be_set(setting):
    assert setting.parse(show(setting.default)) == setting.default


async def test_a_new_prefix(chat, boss):
    await boss.say("!admin set chat.prefix ?")
    assert await boss.send("!cota") == []
    assert "?cota play" in (await boss.say("?cota")).hint


async def test_mods_are_not_admins(chat):
    assert "Only admins" in (await chat.viewer("Mo", Role.MOD).say("!admin set cota.reward 1")).text
    assert chat.community.settings.cota.reward == 50


async def test_the_overlay_address_is_for_a_private_slash_reply_only(chat, boss):
    token = chat.community.tokens.overlay
    assert token not in (await boss.say("!admin overlay")).full_text
    reply = await boss.say("admin overlay", via=Via.SLASH)
    assert (reply.private, reply.url.endswith(f"#token={token}")) == (True, True)


async def test_a_gift_must_be_a_picture_that_is_there(chat, boss):
    async def answer(name):
        return (await boss.say(f"!admin set overlay.gift {name}")).text

    assert "Not changed: prize.png is not in the data folder." in await answer("prize.png")
    (chat.data_dir / "prize.png").write_text("no picture", encoding="utf-8")
    assert "Not changed: prize.png can't be read as a PNG" in await answer("prize.png")
    Image.new("1", (5001, 5000)).save(chat.data_dir / "prize.png")
    assert "Not changed: prize.png has more than 25,000,000 pixels." in await answer("prize.png")
    assert chat.community.settings.overlay.gift == "car"
    Image.new("RGB", (9, 9), "red").save(chat.data_dir / "prize.png")
    assert await answer("prize.png") == "Done: overlay.gift is now prize.png."
    assert await answer("car") == "Done: overlay.gift is now car."
