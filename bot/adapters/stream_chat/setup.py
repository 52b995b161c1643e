"""What set-up asks about any stream's chat."""

from bot.host.setup import Setup, YesOrNo

_KEY = "overlay.comments_from"
_TWITCH_RULE = (
    "Twitch's terms bar showing other platforms' activity, such as merged chat, on a stream that "
    "is also on Twitch. In February 2026 Twitch said that it no longer acts against merged chat, "
    "but that you answer for what it shows. Chatcade shows players' names from every chat, and can "
    "leave out the comments that aren't from Twitch."
)


async def wants_channel(setup: Setup, platform: str, question: str) -> bool:
    """The terminal goes through every step, and most streamers have only one platform."""
    if not setup.asks or setup.picked or platform in setup.community.places:
        return True
    return await setup.confirm(YesOrNo(question, False))


async def tell_of_merged_chat(setup: Setup) -> None:
    """Call it when a channel has been given. It is asked only until it has been answered."""
    streams = [name for name in setup.community.places if setup.traits[name].on_stream]
    is_answered = "comments_from" in setup.config.settings.overlay.model_fields_set
    if "twitch" not in streams or len(streams) < 2 or is_answered:
        return
    setup.tell(_TWITCH_RULE)
    if not setup.asks:
        setup.tell(f"For that, set {_KEY} to twitch.")
        return
    question = "Show only Twitch's comments on your stream?"
    buttons = "Only Twitch's comments", "Comments from every chat"
    is_kept_apart = await setup.confirm(YesOrNo(question, False, *buttons))
    await setup.save(_KEY, "twitch" if is_kept_apart else "all")
