"""The step that adds a Kick channel, and `doctor`'s check of it."""

import re

from bot.adapters.kick.config import KEYS, KICK, KickConfig, KickIds, read_channel
from bot.adapters.kick.site import KickError, KickRefusal, NoSuchChannel, open_site
from bot.adapters.kick.timing import KickTiming
from bot.adapters.stream_chat.setup import tell_of_merged_chat, wants_channel
from bot.host.checks import Checkup, Finding, note, ok, problem
from bot.host.setup import Setup, SetupQuestion, SetupStep
from config.errors import Problem
from config.fields import Unfit

UNOFFICIAL = (
    "Chatcade reads Kick's chat the way Kick's website does, and never writes in it. Kick "
    "doesn't support that, so it may stop working at any time."
)
MAX_PASTED = 200_000  # Characters.

_IDS_KEY = "kick.ids"
# As JSON, or as a browser lays that out.
_ROOM = re.compile(r"(?s)\bchatroom\W+id\W+([0-9]{1,15})\b.{0,300}?\bchannel_id\W+([0-9]{1,15})")
_USER = re.compile(r"\buser_id\W+([0-9]{1,15})\b")
# A terminal takes only one line, and cuts a long one.
_TWO_IDS = re.compile(r"\W*([0-9]{1,15})\W+([0-9]{1,15})\W*")
_SLUG = re.compile(r"\bslug\W+([\w-]+)")


def ids_in(page: object, slug: str) -> KickIds:
    """From the page that a browser shows at the address of the look-up."""
    text = str(page)[:MAX_PASTED]
    if not (room := _ROOM.search(text) or _TWO_IDS.fullmatch(text)):
        raise Unfit("must be all the text of that page. This has no chatroom id in it")
    if (named := _SLUG.search(text)) and _plain(named[1]) != _plain(slug):
        raise Unfit(f"is of the channel {named[1][:40]}, and must be of {slug}")
    user = _USER.search(text)
    return KickIds(int(room[1]), int(room[2]), int(user[1]) if user else 0)


def _plain(slug: str) -> str:
    return slug.lower().replace("_", "-")


async def _choose_channel(setup: Setup) -> None:
    now = setup.community.places.get(KICK)
    if not await wants_channel(setup, KICK, "Add a Kick channel?"):
        return

    async def find_ids(slug: str) -> None:
        config = setup.config.of(KickConfig)
        try:
            async with open_site(config, KickTiming()) as site:
                await setup.save(_IDS_KEY, config.ids_with(slug, await site.look_up(slug)))
        except NoSuchChannel:
            fix = "Give the name as it is in kick.com/NAME."
            raise Problem(f"Kick has no channel called {slug}. {fix}") from None
        except KickRefusal:
            if not config.ids_of(slug):
                await _ask_for_ids(setup, config, slug)
        except KickError as error:
            setup.warn(f"The channel is saved unchecked: {error}.")

    key, label = setup.place_key(KEYS), "The Kick channel"
    question = SetupQuestion(
        key, label, read_channel, now, guide=(UNOFFICIAL,), example="kick.com/name"
    )
    if await setup.settle(question, find_ids):
        await tell_of_merged_chat(setup)
    elif now and setup.asks and setup.checks:
        await find_ids(now)  # Keeping the channel is how one comes to paste its ids.


async def _ask_for_ids(setup: Setup, config: KickConfig, slug: str) -> None:
    guide = (
        "Kick won't tell Chatcade this channel's ids, but your browser can show them.",
        f"Open {config.channel_address(slug)} in your browser.",
        "Select all of the page with *Ctrl+A*, copy it, and paste it here.",
        "Or type two numbers from it: the *id* right after *chatroom*, and the next *channel_id*.",
    )

    def read(page: object) -> str:
        return config.ids_with(slug, ids_in(page, slug))

    if not await setup.settle(SetupQuestion(_IDS_KEY, "The page's text", read, None, guide=guide)):
        setup.warn("Without its ids, Kick's chat can't be heard. Choose Kick again to give them.")


async def check(checkup: Checkup) -> list[Finding]:
    config, found = checkup.config.of(KickConfig), []
    async with open_site(config, KickTiming()) as site:
        for slug in checkup.config.places(KICK).values():
            try:
                ids = config.ids_of(slug) or await site.look_up(slug)
            except KickRefusal as error:
                fix = "If chat isn't heard, choose Kick on the home page, and paste its ids."
                found.append(note("Kick", f"{error} when it looked up {slug}. {fix}"))
                continue
            except KickError as error:
                found.append(problem("Kick", f"{slug} can't be looked up: {error}."))
                continue
            try:
                await site.service(ids)
            except KickError as error:
                found.append(problem("Kick", f"{slug}'s chat can't be heard: {error}."))
            else:
                found.append(ok("Kick", f"{slug}'s chat can be read, which is unofficial."))
    return found


STEPS = (
    SetupStep(
        KICK,
        "Kick (unofficial)",
        "Kick's chat plays the same events and votes. Chatcade only reads there.",
        "Add a Kick channel",
        _choose_channel,
        lambda community, *_: community.config.places.get(KICK),
        undo=lambda setup: setup.save(setup.place_key(KEYS), ""),
        is_channel=True,
    ),
)
