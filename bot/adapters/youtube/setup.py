"""The step that adds a YouTube channel, and `doctor`'s check of it."""

from dataclasses import replace
from functools import partial

from bot.adapters.stream_chat.setup import tell_of_merged_chat, wants_channel
from bot.adapters.youtube.api import KeyRefused, NotThere, QuotaUsedUp, YouTubeError, open_api
from bot.adapters.youtube.config import KEYS, YOUTUBE, YouTubeConfig, read_channel, read_key
from bot.adapters.youtube.connection import NO_KEY
from bot.adapters.youtube.streams import YouTubeChannel, find_channel
from bot.adapters.youtube.timing import YouTubeTiming
from bot.host.checks import Checkup, Finding, note, ok, problem
from bot.host.setup import Setup, SetupQuestion, SetupStep, YesOrNo
from config.errors import Problem

_GETTING_A_KEY = (
    "YouTube lets programs read chat with a key of your own. It is free, and needs no card.",
    "Open https://console.cloud.google.com/projectcreate and create a project with any name.",
    "Open https://console.cloud.google.com/apis/library/youtube.googleapis.com and *Enable* it.",
    "Open https://console.cloud.google.com/apis/credentials and choose *Create credentials*.",
    "Choose *API key*, and copy the key.",
    "Using it means agreeing to YouTube's terms, at https://www.youtube.com/t/terms",
)
_ON_REWARDS = (
    "YouTube's developer policies forbid rewards for watching, liking, subscribing or commenting. "
    "Chatcade gives points and prizes only for playing, but viewers play by commenting, and "
    "YouTube hasn't said whether that counts."
)
_REWARDS = "youtube.rewards"
_ANY_CHANNEL = "@youtube"  # To try a key on.


async def _look_up(config: YouTubeConfig, place: str) -> YouTubeChannel:
    async with open_api(config, YouTubeTiming()) as api:
        return await find_channel(api, place)


async def _check_key(setup: Setup, key: str) -> None:
    try:
        await _look_up(replace(setup.config.of(YouTubeConfig), api_key=key), _ANY_CHANNEL)
    except KeyRefused as error:
        raise Problem(f"{error}.") from None
    except NotThere:
        pass
    except YouTubeError as error:
        setup.warn(f"The key is saved unchecked. {error}.")


async def _check_channel(setup: Setup, place: str) -> None:
    if not setup.config.of(YouTubeConfig).api_key:
        setup.warn(f"The channel is saved unchecked. {NO_KEY}")
        return
    try:
        channel = await _look_up(setup.config.of(YouTubeConfig), place)
    except NotThere as error:
        raise Problem(f"{error}. Copy the link of your channel or of your stream.") from None
    except YouTubeError as error:
        setup.warn(f"The channel is saved unchecked. {error}.")
    else:
        setup.tell(f"Found {channel.title}. Its chat is heard whenever it is live.")


async def _choose_channel(setup: Setup) -> None:
    now = setup.community.places.get(YOUTUBE)
    if not await wants_channel(setup, YOUTUBE, "Add a YouTube channel?"):
        return

    key = setup.config.of(YouTubeConfig).api_key
    await setup.settle(
        SetupQuestion("youtube.api_key", "The API key", read_key, key, True, _GETTING_A_KEY),
        partial(_check_key, setup),
    )
    if setup.asks and not setup.config.of(YouTubeConfig).api_key:
        setup.warn("Without a key, YouTube's chat can't be read.")
        return
    label, example = "The YouTube channel", "@name, or a stream's link"
    question = SetupQuestion(setup.place_key(KEYS), label, read_channel, now, example=example)
    is_given = await setup.settle(question, partial(_check_channel, setup))
    if YOUTUBE in setup.community.places and (is_given or setup.asks):
        await _ask_about_rewards(setup)
        await tell_of_merged_chat(setup)


async def _ask_about_rewards(setup: Setup) -> None:
    setup.tell(_ON_REWARDS)
    if not setup.asks:
        setup.tell(f"To keep YouTube out of them, set {_REWARDS} to off.")
        return
    question = "Keep YouTube out of points and giveaways? It can still play for fun."
    is_out = not setup.config.settings.youtube.rewards
    is_out = await setup.confirm(YesOrNo(question, is_out, "Keep YouTube out", "Let YouTube win"))
    await setup.save(_REWARDS, "off" if is_out else "on")


async def check(checkup: Checkup) -> list[Finding]:
    config, found = checkup.config.of(YouTubeConfig), []
    if config.api_key and not checkup.config.places(YOUTUBE):
        return [note("YouTube", "There is a key, but no channel. Add one on the home page.")]
    for place in checkup.config.places(YOUTUBE).values():
        if not config.api_key:
            return [problem("YouTube", NO_KEY)]
        try:
            channel = await _look_up(config, place)
        except QuotaUsedUp as error:
            found.append(note("YouTube", f"{error}. It is renewed at midnight in California."))
        except YouTubeError as error:
            found.append(problem("YouTube", f"{error}."))
        else:
            found.append(ok("YouTube", f"The key works, and {place} is {channel.title}."))
    return found


STEPS = (
    SetupStep(
        YOUTUBE,
        "YouTube",
        "YouTube's chat plays the same events and votes. Chatcade only reads there, with a free "
        "key from Google.",
        "Add a YouTube channel",
        _choose_channel,
        lambda community, *_: community.config.places.get(YOUTUBE),
        undo=lambda setup: setup.save(setup.place_key(KEYS), ""),
        is_channel=True,
    ),
)
