"""`!admin log`."""

import time
from functools import partial

from bot.model.command import Call, Command
from bot.model.reply import Reply
from bot.store.audit import latest
from bot.store.database import Database


async def show_log(db: Database, call: Call) -> list[Reply]:
    words = call.words
    length = 3 if call.message.traits.on_stream else 15
    lines = [
        words(
            "admin.log_entry",
            when=time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.at)),
            name=entry.actor or words("table.forgotten"),
            change=" ".join(filter(None, (entry.action, entry.subject, entry.detail))),
        )
        for entry in await latest(db, call.community.id, length)
    ]
    return [Reply("\n".join([words("admin.log_title" if lines else "admin.log_empty"), *lines]))]


def declare(db: Database) -> Command:
    about = "Show the latest changes, and who made them"
    return Command("log", about, partial(show_log, db), aliases=("audit",))
