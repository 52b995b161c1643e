"""Checks that ask Twitch."""

from bot.adapters.twitch.config import TWITCH, TwitchConfig
from bot.adapters.twitch.probe import channel_exists, check_sign_in
from bot.host.checks import Checkup, Finding, note, ok, problem
from config.errors import Problem


async def check(checkup: Checkup) -> list[Finding]:
    data_dir, config = checkup.data_dir, checkup.config
    channels, twitch = config.places(TWITCH).values(), config.of(TwitchConfig)
    if not channels:
        return []

    found = []
    if twitch.client_id:
        try:
            account = await check_sign_in(twitch, data_dir)
        except Problem as fault:
            found.append(problem("Twitch", fault))
        else:
            if account.verified:
                text = f"Signed in as {account.login}; the token may read and write chat."
                found.append(ok("Twitch", text))
            else:
                text = (
                    f"The token of {account.login} has run out. Only the running copy may try "
                    "to renew it."
                )
                found.append(note("Twitch", text))
            hears = account.hears_rewards and account.login in channels
            if config.settings.barrage.on_reward.lower() != "none" and not hears:
                text = "Only the streamer's own sign-in is sure to hear channel-point rewards."
                found.append(note("Twitch", f"{text} To change it, sign in anew on the home page."))
    else:
        text = "Not signed in: events work, but Chatcade can't speak in chat."
        found.append(note("Twitch", f"{text} Sign in on the home page."))
    try:
        for channel in channels:
            if await channel_exists(twitch, data_dir, channel):
                found.append(ok("Twitch", f"The channel {channel} is there."))
            else:
                fix = "On the home page, give the name as it is in twitch.tv/NAME."
                found.append(problem("Twitch", f"There is no channel {channel}. {fix}"))
    except Problem as fault:
        found.append(problem("Twitch", fault))
    return found
