from config.model import CommunityConfig, Config, DiscordConfig
from tests.bot.features.test_cota import win
from tests.chat import Chat


def config(*communities, **extras):
    return Config(communities=tuple(CommunityConfig(*c) for c in communities), **extras)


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
    await chat.host.communities.admit_servers([1, 2])
    assert chat.community.discord_server is None
    await chat.host.communities.admit_servers([1])
    await chat.restart()
    await chat.host.communities.admit_servers([2])
    assert [chat.host.communities.for_discord(n) for n in (1, 2)] == [chat.community, None]


async def test_other_servers_can_be_communities_by_themselves(tmp_path):
    open_to_all = config(("main", None, 1), discord=DiscordConfig(any_server=True))
    async with Chat(tmp_path, open_to_all) as chat:
        await chat.host.communities.admit_servers([1, 2])
        guest = chat.host.communities.for_discord(2).id
        await chat.restart()
        assert chat.host.communities.for_discord(2).id == guest != chat.community.id
