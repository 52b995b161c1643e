from bot.adapters.web.setup.chat_preview import KEPT, UNWATCHED, ChatPreview
from bot.model.message import Role
from bot.model.moderation import Deleted
from tests.chat import DISCORD, TWITCH


async def test_it_shows_only_what_the_overlay_might_and_only_while_it_is_watched(chat):
    await chat.twitch_says()
    host = chat.host
    preview = ChatPreview(host.connections, host.communities, host.on_air, host.clock)
    ann = chat.viewer("Ann", channel=TWITCH)

    async def say(viewer, text, **extras):
        await chat.inbox(viewer.channel.platform).handle(viewer.message(text, **extras))

    def texts():
        return [line["text"] for line in preview.lines()]

    await say(ann, "before anyone looked")
    assert texts() == []
    await say(ann, "hello")
    await say(ann, "a mod deletes this", id="1")
    await say(ann, "fuck")
    await say(chat.viewer("Bob", channel=DISCORD), "in a private channel")
    chat.moderate(Deleted("1"), "twitch")
    assert texts() == ["hello"]
    for number in range(100):
        await say(ann, f"line {number}")
    assert (len(texts()), texts()[-1]) == (KEPT, "line 99")
    mod = chat.viewer("Mo", Role.MOD)
    await mod.send("!mod panic")
    assert texts() == []
    await chat.clock.advance(UNWATCHED + 1)
    await say(ann, "nobody looks")
    assert host.connections.listener is None
