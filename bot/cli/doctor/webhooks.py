"""Whether each webhook is getting through, by what its sender has noted in the database."""

import time
from collections.abc import Iterator
from pathlib import Path

from bot.cli.saved import stuck_webhooks
from bot.host.checks import Finding, problem
from config.model import Config


def check_webhooks(data_dir: Path, config: Config) -> Iterator[Finding]:
    hooked = {community.name for community in config.communities if community.webhook_url}
    for stuck in stuck_webhooks(data_dir):
        if stuck.community in hooked:
            since = time.strftime("%Y-%m-%d %H:%M", time.localtime(stuck.since))
            yield problem(
                "Webhook",
                f"The webhook of {stuck.community} failed at its last try: {stuck.trouble}. Events "
                f"waiting: {stuck.waiting:,}, the oldest from {since}. Start the program that "
                "takes them, or correct webhook_url. They are tried again while Chatcade runs.",
            )
