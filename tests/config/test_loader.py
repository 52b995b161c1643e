import codecs

import pytest

from bot.adapters.discord.config import DiscordConfig
from bot.adapters.twitch.config import TwitchConfig
from bot.app import read_config
from config.errors import Problem
from config.model import CommunityConfig, Config
from config.settings.declare import show
from config.settings.tree import SETTINGS

SECRET = "MTIzNDU2Nzg5MDEyMzQ1Njc4.Gx1abc.made-up-for-this-test-0123456789"
CLEAN = f"""# Zoë's
public_url = "https://games.example.com"

[communities.main]
twitch_channel = "zoe_plays"
discord_server = 123456789012345678

[discord]
token = "{SECRET}"
message_content = true

[barrage]
duration = 45.5
reward = 1500
on_reward = "Café time"
"""


@pytest.fixture
def load(tmp_path):
    def load(text, name="config.toml", **environ):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_config(tmp_path, environ)

    return load


def assert_clean(config):
    assert config.communities == (
        CommunityConfig("main", {"twitch": "zoe_plays", "discord": "123456789012345678"}),
    )
    assert config.public_url == "https://games.example.com"
    assert (config.of(DiscordConfig).token, config.of(DiscordConfig).message_content) == (
        SECRET,
        True,
    )
    barrage = config.settings.barrage
    assert (barrage.duration, barrage.reward, barrage.on_reward) == (45.5, 1500, "Café time")


def test_an_empty_folder_gives_the_defaults(tmp_path):
    assert read_config(tmp_path / "missing", {}) == Config()


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-32"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode() + "volleys = 5\r\n".encode("utf-16-le"),
    ],
    ids=range(10),
)
def test_however_an_editor_saves_it(load, data):
    assert_clean(load(data))


def test_notepad_may_add_txt_but_two_files_are_one_too_many(load):
    assert_clean(load(CLEAN, "config.toml.txt"))
    with pytest.raises(Problem, match=r"both config\.toml and config\.toml\.txt"):
        load("")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"zoe_plays"', '"#Zoe_Plays"'),
        ('"zoe_plays"', '" @Zoe_Plays "'),
        ('"zoe_plays"', '"https://www.twitch.tv/Zoe_Plays/videos?filter=all"'),
        ('"zoe_plays"', '"twitch.tv/popout/zoe_plays/chat"'),
        ('"zoe_plays"', "“zoe_plays”  # mine"),
        ('"zoe_plays"', '"zoe_plays”'),
        ('"zoe_plays"', "‘zoe_plays’"),
        ('"zoe_plays"', "Zoe_Plays # mine"),
        ('"zoe_plays"', "#Zoe_Plays"),
        ('"zoe_plays"', '"\u200bzoe_plays"'),
        ('"Café time"', "„Café time“"),
        ('"Café time"', "Café time"),
        ("= 123456789012345678", '= "123456789012345678"'),
        ("= 123456789012345678", '= "https://discord.com/channels/123456789012345678/55"'),
        (SECRET, f"Bot {SECRET}"),
        (SECRET, f" {SECRET[:30]} {SECRET[30:]} "),
        (f'"{SECRET}"', SECRET),
        ("true", "True"),
        ("true", '"yes"'),
        ("45.5", "45,5"),
        ("1500", '"1500"'),
        ("reward = 1500", "\u00a0reward\u00a0=\u00a01500"),
        ("[discord]", "[Discord]"),
        ("[communities.main]", "[Communities.Main]"),
        ("twitch_channel", "Twitch-Channel"),
        ("example.com", "Example.com/"),
    ],
)
def test_however_it_is_typed(load, clean, typed):
    assert clean in CLEAN
    assert_clean(load(CLEAN.replace(clean, typed)))


@pytest.mark.parametrize("name", ["0xbeef", "0b1", "1_2", "007", "1e5", "12345"])
def test_a_channel_that_looks_like_a_number_keeps_its_spelling(load, name):
    config = load(f"[communities.main]\ntwitch_channel = {name}  # mine")
    assert config.communities[0].places.get("twitch") == name


def test_curly_quotes_inside_a_valid_text_stay(load):
    config = load('[overlay]\ntheme = “ember”\n[barrage]\non_reward = "Say “go” now"')
    assert config.settings.barrage.on_reward == "Say “go” now"


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("reward = ", "rewrad = ", "Did you mean barrage.reward?"),
        ("[barrage]", "[barage]", "Did you mean barrage.duration?"),
        ("twitch_channel", "channel", "Did you mean communities.main.twitch_channel?"),
        ("[barrage]", "[twitch]\nchannel = 'a'\n[barrage]", "communities.main.twitch_channel?"),
        ("[barrage]", "[youtube]\nchannel = 'a'\n[barrage]", "communities.main.youtube_channel?"),
        ("[barrage]", "[kick]\nchannel = 'a'\n[barrage]", "communities.main.kick_channel?"),
        ("reward = 1500", 'public_url = "http://a"', "public_url? It goes at the top"),
        ("[barrage]", "[twitch]\nclient_secret = 'a'\n[barrage]", "Twitch needs no secret"),
        ("[barrage]", "[twitch]\ntoken = 'a'\n[barrage]", "Twitch needs no secret or token"),
        ("message_content", "client_id", "Discord needs only the bot's token"),
        ("message_content", "webhook_secret", "Did you mean communities.main.webhook_secret?"),
        ("public_url", "port", "chatcade setup --port"),
        ("token", "tokn", "Did you mean discord.token?"),
        ("token", "api_token", "CHATCADE_API_TOKEN"),
        ("1500", "-1", 'barrage.reward must be a whole number from 0 to 1000000, not "-1"'),
        ("1500", "1.000", "barrage.reward must be written without a dot"),
        ("1500", "1,50", "barrage.reward must be a whole number"),
        ("45.5", "nan", "barrage.duration must be a number from 1 to 600"),
        ("45.5", "true", "barrage.duration must be a number"),
        ("45.5", "2030-01-01", "barrage.duration must be a number"),
        ("true", "perhaps", "discord.message_content must be true or false"),
        ("zoe_plays", "zoe, ann", "twitch_channel must be one channel's name"),
        ("zoe_plays", "twitch.tv/videos/1", "twitch_channel must be one channel's name"),
        ('"zoe_plays"', '["zoe_plays"]', 'not "[zoe_plays]"'),
        ("zoe_plays", SECRET, "not what looks like a secret"),
        ("1500", f'"{SECRET}"', "not what looks like a secret"),
        ("= 123456789012345678", "= 1.2345e17", "Copy Server ID"),
        ("= 123456789012345678", '= "discord.gg/abc"', "Copy Server ID"),
        ("https://games", "games", "public_url must be an address that starts with http://"),
        (f'{SECRET}"', SECRET, "line 9: the value of token can't be read"),
        (f'token = "{SECRET}"', SECRET, "line 9: each line must be key ="),
        (SECRET, f"{SECRET}é", "discord.token must be plain letters"),
        ("reward = 1500", "reward = 1\nreward = 2", "line 15: reward is set twice"),
        ("reward = 1500", "reward = 1\nReward = 2", "barrage.reward is set twice"),
        ("[barrage]", "[discord]", "line 12: this [heading] is there twice"),
        ("[barrage]", "[barrage", "line 12: a heading must look like"),
        ("[communities.main]", "[communities]", "each community needs a heading"),
        ("[communities.main]", '[communities."server:1"]', "a community's name must be"),
        ("[barrage]", "[communities.b]\ntwitch_channel = '@Zoe_Plays'\n[barrage]", "main has too"),
        pytest.param("# Zoë's", "#" * 2**20, "over the limit of 1 MiB", id="huge"),
        pytest.param("1500", "[" * 5000, "too far from TOML", id="deep"),
        ("# Zoë's", r"{\rtf1\ansi", "isn't plain text"),
    ],
)
def test_a_mistake_gets_the_file_the_key_and_the_fix(load, clean, typed, message):
    with pytest.raises(Problem) as caught:
        load(CLEAN.replace(clean, typed))
    assert message in str(caught.value)
    assert "config.toml" in str(caught.value)
    assert SECRET[:12] not in str(caught.value)


def test_a_file_that_a_crash_filled_with_zeros_is_not_taken_for_empty(load):
    with pytest.raises(Problem, match="isn't plain text"):
        load(bytes(512))


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_every_declared_setting_is_read_from_both_places(load, setting):
    other = next((c for c in setting.choices if c != show(setting.default)), None)
    typed = other or show(setting.range[1] if setting.range else setting.default)
    variable = f"CHATCADE_{setting.key.replace('.', '_').upper()}"
    assert load(f'{setting.key} = "{typed}"').settings.get(setting.key) == setting.parse(typed)
    assert load("", **{variable: typed}).settings.get(setting.key) == setting.parse(typed)


def test_the_environment_wins_over_dot_env_which_wins_over_the_config(load):
    load("CHATCADE_BARRAGE_REWARD=2\nCHATCADE_BARRAGE_BONUS=2\nCHATCADE_BARRAGE_HITS=", ".env")
    config = load(
        "[barrage]\nreward = 1\nbonus = 1\nhits = 1",
        CHATCADE_BARRAGE_REWARD="3",
        CHATCADE_BARRAGE_BONUS=" ",
    )
    barrage = config.settings.barrage
    assert (barrage.reward, barrage.bonus, barrage.hits) == (3, 2, 1)


@pytest.mark.parametrize(
    ("environ", "names"),
    [
        ({}, ["ann"]),
        ({"CHATCADE_DISCORD_TOKEN": "t", "CHATCADE_TWITCH_CHANNEL": ""}, ["ann"]),
        ({"CHATCADE_TWITCH_CHANNEL": "bob"}, ["main", "ann"]),
        ({"CHATCADE_DISCORD_SERVER": "12"}, ["main", "ann"]),
        ({"CHATCADE_API_TOKEN": "t"}, ["main", "ann"]),
    ],
)
def test_main_is_added_only_when_the_environment_fills_it_in(load, environ, names):
    config = load("[communities.ann]\ntwitch_channel = 'ann'", **environ)
    assert [community.name for community in config.communities] == names


def test_stand_in_addresses_come_from_the_environment_alone(load):
    twitch = load("", CHATCADE_TWITCH_HELIX_URL="http://127.0.0.1:9/helix").of(TwitchConfig)
    assert twitch.helix_url == "http://127.0.0.1:9/helix/"
    with pytest.raises(Problem, match="there is no key"):
        load("[twitch]\nhelix_url = 'http://127.0.0.1:9/'")
