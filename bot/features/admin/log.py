"""`!admin log`."""

import time

from bot.host.command import Call, Command
from bot.host.reply import Reply
from bot.model.players import Platform
from bot.store.audit import latest


async def show_log(call: Call) -> list[Reply]:
    words = call.words
    length = 3 if call.message.channel.platform is Platform.TWITCH else 15
    lines = [
        words(
            "admin.log_entry",
            when=time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.at)),
            name=entry.actor or words("table.forgotten"),
            change=" ".join(filter(None, (entry.action, entry.subject, entry.detail))),
        )
        for entry in await latest(call.host.db, call.community.id, length)
    ]
    return [Reply("\n".join([words("admin.log_title" if lines else "admin.log_empty"), *lines]))]


ACTION = Command("log", "Show the latest changes, and who made them", show_log, aliases=("audit",))
