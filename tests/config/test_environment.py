import pytest

from bot.adapters.discord.config import DiscordConfig
from bot.app import read_config
from config.errors import Problem

CLEAN = "# Zoë's\nCHATCADE_TWITCH_CHANNEL=zoe\nCHATCADE_DISCORD_TOKEN=s3cr${E}t\nTZ=UTC\n"


def load(folder, data, name=".env"):
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_config(folder, {})


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.partition("\n")[2].encode("utf-8-sig"),
        CLEAN.replace("=zoe", " = “@Zoe” # mine"),
        CLEAN.replace("=zoe", " = #Zoe"),
        CLEAN.replace("=zoe", "=#Zoe"),
        CLEAN.replace("=s3", "=Bot s3"),
        CLEAN.replace("CHATCADE", "set CHATCADE"),
        CLEAN.replace("CHATCADE", "$env:CHATCADE"),
        CLEAN.replace("CHATCADE", "export chatcade"),
        CLEAN + "CHATCADE_DATA_DIR=/data\nCHATCADE_TWITCH_CHANNEL=zoe",
    ],
    ids=range(12),
)
@pytest.mark.parametrize("name", [".env", ".env.txt"])
def test_however_it_is_saved_or_typed(tmp_path, data, name):
    config = load(tmp_path, data, name)
    assert (config.communities[0].places["twitch"], config.of(DiscordConfig).token) == (
        "zoe",
        "s3cr${E}t",
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("CHATCADE_DISCORD_TOKN=s3cret", "line 3: there is no variable"),
        ("CHATCADE_DISCORD_TOKN=s3cret", "Did you mean CHATCADE_DISCORD_TOKEN?"),
        ("CHATCAED_DISCORD_TOKEN=s3cret", "Did you mean CHATCADE_DISCORD_TOKEN?"),
        ("DISCORD_TOKEN=s3cret", "Did you mean CHATCADE_DISCORD_TOKEN?"),
        ('CHATCADE_DISCORD_TOKEN="s3cret', "line 3: write it as CHATCADE_DISCORD_TOKEN=value"),
        ("CHATCADE_DISCORD_TOKEN: s3cret", "line 3: write it as CHATCADE_DISCORD_TOKEN=value"),
        ("CHATCADE_TWITCH_CLIENT_SECRET=s3cret", "Twitch needs no secret"),
        ("CHATCADE_TWITCH_TOKEN=s3cret", "Twitch needs no secret or token"),
        ("CHATCADE_TWITCH_OAUTH_URI=s3cret", "Did you mean CHATCADE_TWITCH_OAUTH_URL?"),
        ("CHATCADE_PORT=9000", "chatcade setup --port"),
        ("CHATCADE_HOST=0.0.0.0", "chatcade run --host"),
        ("CHATCADE_CHANNEL=zoe", "Did you mean CHATCADE_TWITCH_CHANNEL?"),
        ("CHATCADE_DISCORD_GUILD=1", "Did you mean CHATCADE_DISCORD_SERVER?"),
        ("CHATCADE_WEBHOOK_SECRET=s3cret", "The webhook is set in config.toml"),
        ("s3cret", "line 3: write it as NAME=value"),
        ("CHATCADE_API_TOKEN=s3cret\nCHATCADE_API_TOKEN=b", "line 4: CHATCADE_API_TOKEN is set"),
        ("CHATCADE_BARRAGE_REWARD=lots", "CHATCADE_BARRAGE_REWARD must be a whole number"),
    ],
)
def test_a_mistake_gets_the_file_the_variable_and_the_fix(tmp_path, line, message):
    with pytest.raises(Problem) as caught:
        load(tmp_path, f"# Mine\n\n{line}\n")
    text = str(caught.value).replace(str(tmp_path), "")
    assert message in text
    assert ".env" in text
    assert "s3cret" not in text.lower()


def test_a_stray_variable_in_the_real_environment_stops_nothing(tmp_path, caplog):
    read_config(tmp_path, {"CHATCADE_SERVICE_HOST": "a", "CHATCADE_TWITCH_CHANEL": "zoe"})
    (warning,) = caplog.messages
    assert "CHATCADE_TWITCH_CHANEL is not used. Did you mean CHATCADE_TWITCH_CHANNEL?" in warning


def test_a_text_keeps_its_apostrophes_and_joined_emoji(tmp_path):
    title = "Zoë’s \U0001f468\u200d\U0001f3a8"
    config = load(tmp_path, f"\u200bCHATCADE_BARRAGE_ON_REWARD\u00a0=\u00a0“{title}”")
    assert config.settings.barrage.on_reward == title


def test_the_quoted_set_of_a_batch_file(tmp_path):
    config = load(tmp_path, 'SET "CHATCADE_TWITCH_CHANNEL=#Zoe"\r\n')
    assert config.communities[0].places.get("twitch") == "zoe"
