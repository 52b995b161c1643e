"""Ways to look at a viewer's progress, and to change who they are."""

from bot.features.progress.profile import profile_of
from bot.model.command import AuditEntry
from games.achievements import earned

HOUR, DAY = 3600, 86_400


async def profile(viewer):
    chat = viewer.chat
    return await profile_of(chat.host.db, chat.community, viewer.player, chat.clock.now())


async def xp(viewer):
    return (await profile(viewer)).progress.xp


async def achievements(viewer):
    return {each.name for each in earned((await profile(viewer)).progress.achievements)}


async def link(*viewers):
    async def allowed():
        pass

    chat = viewers[0].chat
    await chat.host.players.link(chat.community, [viewer.player for viewer in viewers], allowed)


async def unlink(viewer):
    await viewer.chat.host.players.unlink(viewer.chat.community, viewer.player)


async def erase(viewer):
    await viewer.chat.host.players.erase(viewer.chat.community, viewer.player)


async def bar(viewer):
    entry = AuditEntry(viewer.player, "admin bar")
    await viewer.chat.host.players.bar(viewer.chat.community, viewer.player, entry)
