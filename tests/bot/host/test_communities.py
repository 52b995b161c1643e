from bot.adapters.discord.config import DiscordConfig
from config.model import CommunityConfig, Config
from tests.bot.features.test_cota import win
from tests.chat import Chat


def config(*communities):
    return Config(
        tuple(CommunityConfig(name, {"twitch": channel}) for name, channel in communities)
    )


def in_server(chat, server):
    place = chat.places("discord").get(str(server))
    return place and place.community


async def test_renaming_a_community_or_its_channel_loses_nothing(tmp_path):
    async with Chat(tmp_path, config(("main", "old"))) as chat:
        await win(chat.viewer("Ann"))
        tokens = chat.community.tokens
        for renamed in (("friends", "old"), ("friends", "new")):
            chat.config = config(renamed)
            await chat.restart()
            assert await chat.viewer("Ann").points() == 50
            assert chat.community.tokens == tokens


async def test_communities_share_nothing(tmp_path):
    async with Chat(tmp_path, config(("main", "one"), ("other", "two"))) as chat:
        ann = chat.viewer("Ann")
        await win(ann)
        board = await ann.say("!cota play")
        await chat.set("cota.reward", 7)
        _, chat.community = chat.host.communities
        assert (await ann.points(), chat.community.settings.cota.reward) == (0, 50)
        assert "gone" in (await ann.click(board, "red")).text
        assert "Nobody" in (await ann.say("!leaders cota")).text


async def test_the_only_server_is_adopted_and_remembered(chat):
    await chat.places("discord").admit(["1", "2"])
    assert "discord" not in chat.community.places
    await chat.places("discord").admit(["1"])
    await chat.restart()
    await chat.places("discord").admit(["2"])
    assert [in_server(chat, n) for n in (1, 2)] == [chat.community, None]


async def test_other_servers_can_be_communities_by_themselves(tmp_path):
    open_to_all = Config(
        (CommunityConfig("main", {"discord": "1"}),), platforms=(DiscordConfig(any_server=True),)
    )
    async with Chat(tmp_path, open_to_all) as chat:
        await chat.places("discord").admit(["1", "2"])
        guest = in_server(chat, 2).id
        await chat.restart()
        assert in_server(chat, 2).id == guest != chat.community.id
